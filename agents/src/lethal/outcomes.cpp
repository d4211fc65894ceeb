#include "lethal/outcomes.hpp"

#include <algorithm>

#include "hasher.hpp"

namespace evocard::agents::lethal {

using namespace cardsim;
using cardsim::detail::HeldCard;
using cardsim::detail::Placeholder;
using cardsim::detail::plain;
using cardsim::detail::Player;
using cardsim::detail::State;

namespace {

/// Takes the same end of every random choice.
class OneEnd final : public Steering {
 public:
  explicit OneEnd(bool takes_last) : takes_last_(takes_last) {}
  int choose(int count) override {
    had_choice |= count > 1;
    return takes_last_ ? count - 1 : 0;
  }
  bool had_choice = false;

 private:
  bool takes_last_;
};

std::uint64_t packed(std::integral auto... small_numbers) {
  std::uint64_t word = 0;
  ((word = word * 1'000'003 + static_cast<std::uint64_t>(small_numbers)), ...);
  return word;
}

std::uint64_t number_of(CardId card) { return static_cast<std::uint64_t>(card); }

/// All that both players see.
Hasher hash_table(const Game& game) {
  const State& state = game.state();
  Hasher hasher;
  hasher.add_bytes(state.traits);
  hasher.add_bytes(state.lasting_keywords);
  hasher.add_bytes(state.card);
  hasher.add_bytes(state.own_attack);
  hasher.add_bytes(state.aura_attack);
  hasher.add_bytes(state.attack_this_turn);
  hasher.add_bytes(state.attack_while_damaged);
  hasher.add_bytes(state.health);
  hasher.add_bytes(state.own_max_health);
  hasher.add_bytes(state.spell_damage);
  for (const Player& player : state.players) {
    hasher.add(std::bit_cast<std::uint32_t>(player.row));
    hasher.add_bytes(player.power);
    hasher.add(packed(number_of(player.weapon.id), player.weapon.attack, player.weapon.durability,
                      player.armor, player.power_used, player.mana, player.crystals, player.locked,
                      player.overload, player.fatigue, player.jade, player.totems_summoned,
                      player.played, player.minions_played, player.deaths, player.hand.size()));
  }
  for (const auto& attachment : state.attachments) {
    const bool is_hidden = attachment.owner != state.active &&
                           game.cards().program()[attachment.id].is(cardsim::detail::Tag::secret);
    hasher.add(packed(is_hidden ? 0 : number_of(attachment.id), attachment.hosts.bits));
  }
  for (const CardId card : state.offer.cards) hasher.add(number_of(card));
  for (const auto& block : state.paused) hasher.add(packed(block.effect, block.repeats_left));
  hasher.add(packed(state.turn, number_of(state.offer.first_ingredient),
                    state.offer.cards.empty() ? 0 : number_of(state.in_play.id)));
  return hasher;
}

/// What a hero listens for gives away its Secrets and its deck.
Game without_listeners(const Game& game, Side side) {
  State state = game.state();
  cardsim::detail::for_each_trait(
      cardsim::detail::ability_traits, [&](cardsim::detail::Trait trait) {
        state.with(trait) -= cardsim::detail::Characters::only(cardsim::detail::hero_of(side));
      });
  return {game.cards(), state};
}

Hasher hash_with_own_cards(const Game& game, Side side) {
  Hasher hasher = hash_table(game);
  const Player& player = game.state().players[side];
  for (const HeldCard& card : player.hand) hasher.add_bytes(card);
  std::uint64_t deck = 0;
  for (const CardId card : player.deck) deck += scramble(number_of(card));
  hasher.add(deck);
  return hasher;
}

}  // namespace

std::uint64_t seen_key(const Game& game, Side side) {
  return hash_with_own_cards(without_listeners(game, other(side)), side).hash();
}

std::uint64_t world_key(const Game& game, Side side) {
  Hasher hasher = hash_with_own_cards(game, side);
  for (const auto& attachment : game.state().attachments) hasher.add(number_of(attachment.id));
  // The solver fills the enemy's hand and deck with copies of one card.
  const Player& enemy = game.state().players[other(side)];
  hasher.add(packed(enemy.hand.empty() ? 0 : number_of(enemy.hand[0].id), enemy.deck.size(),
                    enemy.deck.empty() ? 0 : number_of(enemy.deck[0])));
  return scramble(hasher.hash());
}

bool turned_out_as(const Game& actual, const Game& expected) {
  const Side side = actual.active();
  const auto table = [&](const Game& game) {
    return hash_table(without_listeners(game, other(side))).hash();
  };
  return table(actual) == table(expected) &&
         std::ranges::equal(actual.state().players[side].hand, expected.state().players[side].hand,
                            [](const HeldCard& held, const HeldCard& foreseen) {
                              return is_blank(foreseen) || held == foreseen;
                            });
}

bool play_first_outcome(Game& game, Move move) {
  const auto& deck = game.state().players[game.active()].deck;
  const int deck_size = deck.size();
  OneEnd first(false);
  Chance chance(first);
  game.play(move, chance);
  return first.had_choice || deck.size() != deck_size;
}

int Outcomes::Odometer::choose(int count) {
  if (used_ == wheels_.size()) wheels_.push_back({0, count});
  return wheels_[used_++].value;
}

bool Outcomes::Odometer::advance() {
  used_ = 0;
  while (!wheels_.empty() && ++wheels_.back().value >= wheels_.back().count) wheels_.pop_back();
  return !wheels_.empty();
}

Outcomes::Outcomes(const Game& game, Move move) : before_(game), move_(move), last_(game) {
  constexpr int few_cards = 5;
  const Side side = game.active();
  const Player& player = game.state().players[side];
  Game first = game;
  play_first_outcome(first, move);

  State reversed = game.state();
  std::ranges::reverse(reversed.players[side].deck);
  last_ = Game(game.cards(), reversed);
  OneEnd last(true);
  Chance chance(last);
  last_.play(move, chance);

  // Each blank in the hand may stand for a card that has in truth left the deck.
  const Player& one = first.state().players[side];
  const Player& two = last_.state().players[side];
  const auto cards_left = one.deck.size() - std::ranges::count_if(player.hand, is_blank);
  if (one.deck.size() < player.deck.size() && cards_left < few_cards) return;
  const int kept = player.hand.size() - (move.kind() == Move::Kind::play ? 1 : 0);
  for (int place = kept; place < std::min(one.hand.size(), two.hand.size()); ++place) {
    if (one.hand[place] != two.hand[place]) blanked_ |= 1U << place;
  }
  blank_new_cards(last_);
}

/// Brings a choice of different cards to the top of the deck, which is its end. Three or more
/// have too many orders to go through, so each set of them comes in one.
void Outcomes::choose_draws(State& state) {
  auto& deck = state.players[state.active].deck;
  if (draws_ > 0) std::ranges::sort(deck);
  const bool in_one_order = draws_ >= 3;
  for (int drawn = 0, first = 0; drawn < draws_; ++drawn) {
    const int rest = deck.size() - drawn;
    const int last = in_one_order ? deck.size() - draws_ : rest - 1;
    cardsim::detail::InlineVector<int, max_deck> different;
    for (int place = first; place <= last; ++place) {
      if (place == first || deck[place] != deck[place - 1]) different.push_back(place);
    }
    const int chosen = different[odometer_.choose(different.size())];
    std::rotate(deck.begin() + chosen, deck.begin() + chosen + 1, deck.begin() + rest);
    if (in_one_order) first = chosen;
  }
}

void Outcomes::blank_new_cards(Game& game) const {
  State state = game.state();
  const auto& old_deck = before_.state().players[before_.active()].deck;
  Player& player = state.players[before_.active()];
  for (int place = 0; place < player.hand.size(); ++place) {
    if ((blanked_ >> place & 1) == 0) continue;
    const CardId card = std::exchange(player.hand[place], plain(card_id(Placeholder::hidden))).id;
    // It matters that Patches is gone from the deck, whoever holds him.
    const bool acts_from_deck = game.cards().program()[card].deck_listeners != 0;
    if (!acts_from_deck && !player.deck.full() &&
        std::ranges::count(player.deck, card) < std::ranges::count(old_deck, card)) {
      player.deck.push_back(card);
    }
  }
  std::ranges::sort(player.deck);
  game = Game(game.cards(), state);
}

bool Outcomes::next(Game& game) {
  const Side side = before_.active();
  while (!is_done_) {
    State state = before_.state();
    choose_draws(state);
    game = Game(before_.cards(), state);
    Chance chance(odometer_);
    game.play(move_, chance);
    const int drawn = state.players[side].deck.size() - game.state().players[side].deck.size();
    if (drawn <= draws_) {
      is_done_ = !odometer_.advance();
      blank_new_cards(game);
      return true;
    }
    draws_ = drawn;
    odometer_ = {};
  }
  return false;
}

}  // namespace evocard::agents::lethal
