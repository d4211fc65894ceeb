// The frame of a game: dealing, the mulligan, turns, and who has won.
#include <algorithm>
#include <utility>

#include "evocard/cardsim/game.hpp"
#include "game/card_checks.hpp"
#include "rules/attachments.hpp"
#include "rules/attack.hpp"
#include "rules/combat.hpp"
#include "rules/decks.hpp"
#include "rules/history.hpp"
#include "rules/legal_moves.hpp"
#include "rules/minions.hpp"
#include "rules/pauses.hpp"
#include "rules/plays.hpp"
#include "rules/triggers.hpp"
#include "rules/zones.hpp"

namespace evocard::cardsim {
namespace detail {
namespace {

void start_turn(Resolver& resolver, Side side) {
  State& state = resolver.state;
  state.active = side;
  if (++state.turn >= state.turn_limit && !state.limit_reached) [[unlikely]]
    state.limit_reached = Limit::turns;
  Player& player = resolver.mover();
  player.crystals = std::min(player.crystals + 1, max_mana);
  player.locked = std::exchange(player.overload, 0);
  player.mana = std::max(0, player.crystals - player.locked);
  state.moves_this_turn = 0;
  constexpr Stamp many_stamps = 1000;  // Far from where they would wrap, and lose their order.
  if (state.last_stamp > many_stamps) renumber_stamps(state);
  if (state.with(Trait::dynamic_aura)) resolver.note_change();
  fire(resolver, Trait::turn_start, by_mover(state));
  resolver.end_phase();
  if (state.with(Trait::destroyed)) return;
  draw_card(resolver, side);
  if (state.with(Trait::dynamic_aura)) resolver.note_change();
}

void end_temporary_effects(Resolver& resolver) {
  State& state = resolver.state;
  const Side side = state.active;
  end_attack_of_this_turn(state);
  state.expiring_keywords[side] = {};
  reset_keywords(state);

  bool more_to_expire = state.expiring_keywords[other(side)] != KeywordLayer{};
  for (int index = state.attachments.size() - 1; index >= 0; --index) {
    const Attachment attachment = state.attachments[index];
    if (attachment.expiry == end_of_turn(side)) detach(resolver, attachment.stamp);
    more_to_expire |= attachment.expiry == end_of_turn(other(side));
  }

  state.effects_expire = more_to_expire;
  for (const Side owner : {side, other(side)}) end_temporary_cards(resolver, owner);
  resolver.note_change();
  resolver.end_phase();
}

void end_turn(Resolver& resolver) {
  State& state = resolver.state;
  fire(resolver, Trait::turn_end, by_mover(state));
  for (const Slot slot : state.with(Trait::borrowed)) give_back(resolver, slot);
  resolver.end_phase();
  if (state.with(Trait::destroyed)) return;

  const Side side = state.active;
  if (const Characters frozen = state.with(Trait::frozen) & Characters::of_side(side)) {
    // A character thaws once it has missed an attack.
    remove_keywords(state, frozen - (state.asleep() | state.out_of_attacks()), bit(Trait::frozen));
  }
  if (state.effects_expire) end_temporary_effects(resolver);
  state.with(Trait::just_arrived) = nobody;
  for (const Trait count : attack_counts) state.with(count) = nobody;
  Player& player = resolver.mover();
  player.power_uses = 0;
  player.played_last_turn = player.played;
  player.mana = player.played = player.minions_played = 0;
  for (Player& each : state.players) {
    each.damage_this_turn = each.deaths_this_turn = 0;
    each.healed_this_turn = false;
  }
  const bool goes_again = player.extra_turns > 0;
  if (goes_again) --player.extra_turns;
  start_turn(resolver, goes_again ? side : other(side));
}

void decide_outcome(Resolver& resolver) {
  State& state = resolver.state;
  const Characters dead = state.with(Trait::destroyed) & heroes;
  if (!dead && !state.limit_reached) [[likely]]
    return;
  if (state.limit_reached || dead == heroes) {
    state.outcome = GameStatus::draw;
  } else {
    state.outcome = dead.has(hero_of(0)) ? GameStatus::second_wins : GameStatus::first_wins;
  }
}

void put_quests_on_top(std::span<CardId> deck, const Program& program) {
  auto top = deck.rbegin();
  for (auto card = deck.rbegin(); card != deck.rend(); ++card) {
    if (program[*card].is(Tag::quest) && !program[*card].is(Tag::sidequest))
      std::iter_swap(card, top++);
  }
}

/// Returns the tags that the cards of the deck have between them.
TagSet deal(Resolver& resolver, Side side, const Deck& deck, bool shuffle) {
  State& state = resolver.state;
  const Program& program = resolver.program;
  const auto [hero, power] = program.starting_heroes[static_cast<int>(deck.hero_class)];
  Player& player = state.players[side];
  player.hero_class = deck.hero_class;
  player.power = plain(power);
  print_character(state, program, hero_of(side), hero);

  const int size = static_cast<int>(deck.cards.size());
  const std::span<CardId> cards = player.piles.new_deck(size);
  std::ranges::reverse_copy(deck.cards, cards.begin());
  for (int left = size; shuffle && left > 1; --left) {
    std::swap(cards[left - 1], cards[resolver.chance.below(left)]);
  }

  static_assert(index(Trait::start_of_game) < 64);
  EventSet abilities = 0;
  TagSet tags = 0;
  for (const CardId card : deck.cards) {
    abilities |= static_cast<EventSet>(program[card].traits);
    tags |= program[card].tags;
    player.deck_listeners |= program[card].deck_listeners;
  }
  if (shuffle && (tags & bit(Tag::quest)) != 0) put_quests_on_top(cards, program);
  if ((player.deck_listeners | program[power].traits) != 0)
    update_listening(state, program, hero_of(side));
  state.with(Trait::start_of_game) |=
      (abilities & bit(Trait::start_of_game)) != 0 ? Characters::only(hero_of(side)) : nobody;
  return tags;
}

void begin_game(Resolver& resolver) {
  State& state = resolver.state;
  if (!state.players[1].hand_is_full())
    state.players[1].hand.push_back(created(resolver.program.coin));
  for (const Side side : {0, 1}) {
    Player& player = state.players[side];
    for (int index = 0; index < player.hand.size(); ++index) {
      const CardId card = player.hand[index].id;
      note_past(player, resolver.program, card, Fate::opening_hand);
      if (resolver.program[card].is(Tag::acts_in_hand)) settle_in_hand(resolver, side, index);
    }
  }
  start_turn(resolver, 0);
}

void set_up_game(Resolver& resolver, const Deck& first, const Deck& second,
                 const GameOptions& options, std::optional<Format> format) {
  State& state = resolver.state;
  state.turn_limit = std::clamp(options.turn_limit, 2, 255);
  state.present = heroes;
  TagSet tags = deal(resolver, 0, first, options.shuffle);
  tags |= deal(resolver, 1, second, options.shuffle);
  state.format = format.value_or(first_format_with(tags));
  // These ask about the whole deck, so they run before any of it is in a hand.
  for (const Slot hero : std::exchange(state.with(Trait::start_of_game), nobody)) {
    const Side side = side_of(hero);
    for (const CardId card : (side == 0 ? first : second).cards) {
      run_own_abilities(resolver, Trait::start_of_game, side, card);
    }
  }
  for (const Side side : {0, 1}) {
    Player& player = state.players[side];
    while (player.hand.size() < 3 + side && player.piles.deck_size() > 0) draw_card(resolver, side);
  }
  if (!options.mulligan) begin_game(resolver);
  resolver.end_phase();
  decide_outcome(resolver);
}

/// The new cards are drawn before the old ones go back, so none of them returns.
[[gnu::noinline]] void mulligan(Resolver& resolver, int replaced) {
  State& state = resolver.state;
  Player& player = resolver.mover();
  InlineVector<HeldCard, max_hand> returned;
  for (int index = 0; index < player.hand.size() && player.piles.deck_size() > 0; ++index) {
    if ((replaced >> index & 1) == 0) continue;
    returned.push_back(std::exchange(player.hand[index], unmarked(state, player.piles.pop_deck())));
  }
  for (const HeldCard& card : returned) {
    const int place = resolver.chance.below(player.piles.deck_size() + 1);
    put_in_deck(state, resolver.program, state.active, place,
                marked(state, card).value_or(DeckCard{card.id, DeckMark::none}));
  }
  if (state.active == 0) {
    state.active = 1;
  } else {
    begin_game(resolver);
  }
}

void make_move(Resolver& resolver, Move move) {
  if (++resolver.state.moves_this_turn > max_moves_per_turn) [[unlikely]]
    resolver.stop_at(Limit::moves_in_a_turn);
  if (resolver.state.with(Trait::rule_aura)) [[unlikely]]
    move = as_the_rules_aim_it(resolver, move);
  switch (move.kind()) {
    case Move::Kind::end: end_turn(resolver); break;
    case Move::Kind::play: play_card(resolver, move); break;
    case Move::Kind::power: use_power(resolver, move); break;
    case Move::Kind::attack: resolve_attack(resolver, move.index(), move.target()); break;
    case Move::Kind::pick: take_pick(resolver, move.index()); break;
    case Move::Kind::mulligan: mulligan(resolver, move.index()); break;
  }
  resolver.end_phase();
  decide_outcome(resolver);
}

}  // namespace
}  // namespace detail

GameState::GameState(const CardPool& cards, const Deck& first, const Deck& second, Chance& chance,
                     const GameOptions& options)
    : cards_(&cards.permanent_handle()), program_(&detail::program_of(cards)) {
  for (const Deck* deck : {&first, &second}) detail::check_deck(cards, *deck);
  detail::Resolver resolver(state_, *program_, chance);
  detail::set_up_game(resolver, first, second, options, cards.format());
}

void GameState::play(Move move, Chance& chance) {
  detail::Resolver resolver(state_, *program_, chance);
  detail::make_move(resolver, move);
}

}  // namespace evocard::cardsim
