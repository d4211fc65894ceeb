// The frame of a game: dealing, the mulligan, turns, and who has won.
#include "game/card_checks.hpp"
#include "rules/resolver.hpp"

namespace evocard::cardsim {
namespace detail {

void Resolver::deal(Side side, const Deck& deck, bool shuffle) {
  const auto [hero, power] = program_.starting_heroes[static_cast<int>(deck.hero_class)];
  Player& player = state_.players[side];
  player.hero_class = deck.hero_class;
  player.power = plain(power);
  print_character(state_, program_, hero_of(side), hero);

  const int size = static_cast<int>(deck.cards.size());
  player.deck.resize(size);
  std::ranges::reverse_copy(deck.cards, player.deck.begin());
  for (int left = size; shuffle && left > 1; --left) {
    std::swap(player.deck[left - 1], player.deck[chance_.below(left)]);
  }

  TraitSet abilities = 0;
  for (const CardId card : deck.cards) {
    abilities |= program_[card].traits;
    player.deck_listeners |= program_[card].deck_listeners;
  }
  if (player.deck_listeners != 0) update_listening(state_, program_, hero_of(side));
  state_.with(Trait::start_of_game) |=
      (abilities & bit(Trait::start_of_game)) != 0 ? Characters::only(hero_of(side)) : nobody;
}

void Resolver::set_up(const Deck& first, const Deck& second, const GameOptions& options) {
  state_.turn_limit = std::clamp(options.turn_limit, 2, 255);
  state_.present = heroes;
  deal(0, first, options.shuffle);
  deal(1, second, options.shuffle);
  // These ask about the whole deck, so they run before any of it is in a hand.
  for (const Slot hero : std::exchange(state_.with(Trait::start_of_game), nobody)) {
    const Side side = side_of(hero);
    for (const CardId card : (side == 0 ? first : second).cards) {
      run_own_abilities(Trait::start_of_game, side, card);
    }
  }
  for (const Side side : {0, 1}) {
    Player& player = state_.players[side];
    while (player.hand.size() < 3 + side && !player.deck.empty()) draw(side);
  }
  if (!options.mulligan) begin_game();
  settle();
  decide_outcome();
}

/// The new cards are drawn before the old ones go back, so none of them returns.
void Resolver::mulligan(int replaced) {
  Player& player = mover();
  InlineVector<CardId, max_hand> returned;
  for (int index = 0; index < player.hand.size() && !player.deck.empty(); ++index) {
    if ((replaced >> index & 1) == 0) continue;
    returned.push_back(std::exchange(player.hand[index], plain(player.deck.pop_back())).id);
  }
  for (const CardId card : returned) {
    put_in_deck(state_, program_, state_.active, chance_.below(player.deck.size() + 1), card);
  }
  if (state_.active == 0) {
    state_.active = 1;
  } else {
    begin_game();
  }
}

void Resolver::begin_game() {
  auto& hand = state_.players[1].hand;
  if (!hand.full()) hand.push_back(plain(program_.coin));
  start_turn(0);
}

void Resolver::start_turn(Side side) {
  state_.active = side;
  if (++state_.turn >= state_.turn_limit && !state_.limit_reached)
    state_.limit_reached = Limit::turns;
  Player& player = mover();
  player.crystals = std::min(player.crystals + 1, max_mana);
  player.locked = std::exchange(player.overload, 0);
  player.mana = std::max(0, player.crystals - player.locked);
  state_.moves_this_turn = 0;
  constexpr Stamp many_stamps = 1000;  // Far from where they would wrap, and lose their order.
  if (state_.last_stamp > many_stamps) renumber_stamps(state_);
  const auto has_dynamic_aura = [&] { return static_cast<bool>(state_.with(Trait::dynamic_aura)); };
  unsettled_ |= has_dynamic_aura();
  fire(Trait::turn_start, by_mover());
  settle();
  if (state_.with(Trait::destroyed)) return;
  draw(side);
  unsettled_ |= has_dynamic_aura();
}

void Resolver::end_turn() {
  fire(Trait::turn_end, by_mover());
  for (const Slot slot : state_.with(Trait::borrowed)) give_back(slot);
  settle();
  if (state_.with(Trait::destroyed)) return;

  const Side side = state_.active;
  if (const Characters frozen = state_.with(Trait::frozen) & Characters::of_side(side)) {
    // A character thaws once it has missed an attack.
    remove_keywords(state_, frozen - (state_.asleep() | state_.out_of_attacks()),
                    bit(Trait::frozen));
  }
  if (state_.effects_expire) end_temporary_effects();
  state_.with(Trait::just_arrived) = state_.with(Trait::attacked) =
      state_.with(Trait::attacked_twice) = nobody;
  Player& player = mover();
  player.power_used = false;
  player.mana = player.played = player.minions_played = 0;
  player.locked = 0;
  for (Player& each : state_.players) each.deaths_this_turn = 0;
  start_turn(other(side));
}

void Resolver::end_temporary_effects() {
  const Side side = state_.active;
  end_attack_of_this_turn(state_);
  state_.expiring_keywords[side] = {};
  reset_keywords(state_);

  bool more_to_expire = state_.expiring_keywords[other(side)] != KeywordLayer{};
  for (int index = state_.attachments.size() - 1; index >= 0; --index) {
    const Attachment attachment = state_.attachments[index];
    if (attachment.expiry == end_of_turn(side)) detach(attachment.stamp);
    more_to_expire |= attachment.expiry == end_of_turn(other(side));
  }

  state_.effects_expire = more_to_expire;
  unsettled_ = true;
  settle();
}

void Resolver::decide_outcome() {
  const Characters dead = state_.with(Trait::destroyed) & heroes;
  if (state_.limit_reached || dead == heroes) {
    state_.outcome = Outcome::draw;
  } else if (dead) {
    state_.outcome = dead.has(hero_of(0)) ? Outcome::second_wins : Outcome::first_wins;
  }
}

void Resolver::apply(Move move) {
  if (++state_.moves_this_turn > max_moves_per_turn) stop_at(Limit::moves_in_a_turn);
  switch (move.kind()) {
    case Move::Kind::end: end_turn(); break;
    case Move::Kind::play: play_card(move); break;
    case Move::Kind::power: use_power(move.target()); break;
    case Move::Kind::attack: attack(move.index(), move.target()); break;
    case Move::Kind::pick: pick(move.index()); break;
    case Move::Kind::mulligan: mulligan(move.index()); break;
  }
  settle();
  decide_outcome();
}

}  // namespace detail

GameState::GameState(const CardPool& cards, const Deck& first, const Deck& second, Chance& chance,
                     const GameOptions& options)
    : cards_(&cards.permanent_handle()), program_(&detail::program_of(cards)) {
  for (const Deck* deck : {&first, &second}) detail::check_deck(cards, *deck);
  detail::Resolver(state_, *program_, chance).set_up(first, second, options);
}

void GameState::play(Move move, Chance& chance) {
  detail::Resolver(state_, *program_, chance).apply(move);
}

}  // namespace evocard::cardsim
