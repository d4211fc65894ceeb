#include "rules/decks.hpp"

#include <algorithm>

#include "rules/board.hpp"
#include "rules/history.hpp"

namespace evocard::cardsim::detail {
namespace {

constexpr int created_mark = 0x80;
constexpr int first_attack_code = max_changes_in_decks + 1;
constexpr int unchanged_attack_code = 21;
constexpr int first_cost_code = 32;
constexpr int unchanged_cost_code = 80;
static_assert(first_attack_code < unchanged_attack_code);

int code_of(DeckMark mark) { return static_cast<int>(mark) & ~created_mark; }

bool is_in_use(const State& state, int code) {
  for (const Player& player : state.players) {
    for (int place = 0; place < player.piles.deck_size(); ++place) {
      if (code_of(player.piles.in_deck(place).mark) == code) return true;
    }
  }
  return std::ranges::count(state.offer.marks, code, code_of) > 0;
}

std::optional<int> code_for(State& state, const HeldCard& changes) {
  HeldCard cost_alone = plain(CardId::none);
  if (changes == cost_alone) return 0;
  cost_alone.cost_change = changes.cost_change;
  const int cost_code = unchanged_cost_code + changes.cost_change;
  if (changes == cost_alone && cost_code >= first_cost_code && cost_code < created_mark)
    return cost_code;
  HeldCard attack_alone = plain(CardId::none);
  attack_alone.attack_change = changes.attack_change;
  const int attack_code = unchanged_attack_code + changes.attack_change;
  if (changes == attack_alone && attack_code >= first_attack_code && attack_code < first_cost_code)
    return attack_code;

  auto& table = state.deck_changes;
  auto place = static_cast<int>(std::ranges::find(table, changes) - table.begin());
  if (place < table.size()) return place + 1;
  if (!table.full()) {
    table.push_back(changes);
    return table.size();
  }
  for (place = 0; place < table.size(); ++place) {
    if (is_in_use(state, place + 1)) continue;
    table[place] = changes;
    return place + 1;
  }
  return std::nullopt;
}

}  // namespace

HeldCard unmarked(const State& state, DeckCard card) {
  const int code = code_of(card.mark);
  HeldCard held = plain(card.id);
  if (code >= first_cost_code) {
    held.change_cost(code - unchanged_cost_code);
  } else if (code >= first_attack_code) {
    held.attack_change = clamped(code - unchanged_attack_code);
  } else if (code > 0) {
    held = state.deck_changes[code - 1];
    held.id = card.id;
  }
  if (code != static_cast<int>(card.mark)) held.set(CardFlag::created);
  return held;
}

std::optional<DeckCard> marked(State& state, const HeldCard& card) {
  HeldCard changes = card.without_origin();
  changes.id = CardId::none;
  changes.clear(CardFlag::fleeting);
  changes.clear(CardFlag::doomed);
  const std::optional<int> code = code_for(state, changes);
  if (!code) return std::nullopt;
  return DeckCard{card.id,
                  static_cast<DeckMark>(*code + (card.is(CardFlag::created) ? created_mark : 0))};
}

bool is_valid(DeckMark mark, const State& state) {
  return code_of(mark) <= state.deck_changes.size() || code_of(mark) >= first_attack_code;
}

void put_in_deck(State& state, const Program& program, Side side, int place, DeckCard card) {
  Player& player = state.players[side];
  if (player.piles.crowded()) make_room(player, program);
  player.piles.insert_in_deck(place, card);
  note_deck_listeners(state, program, side, card.id);
}

void derive_deck_listeners(Player& player, const Program& program) {
  player.deck_listeners = 0;
  for (const CardId card : player.piles.deck())
    player.deck_listeners |= program[card].deck_listeners;
}

void note_deck_listeners(State& state, const Program& program, Side side, CardId card) {
  if (program[card].deck_listeners == 0) return;
  state.players[side].deck_listeners |= program[card].deck_listeners;
  update_listening(state, program, hero_of(side));
}

HeldCard take_from_deck(State& state, const Program& program, Side side, int place) {
  const HeldCard card = deck_card(state, side, place);
  Player& player = state.players[side];
  player.piles.erase_from_deck(place);
  // Otherwise every such event would search the deck for a Patches that has left it.
  if (program[card.id].deck_listeners != 0) derive_deck_listeners(player, program);
  return card;
}

}  // namespace evocard::cardsim::detail
