// Which moves are worth trying.
#include "evocard/agents/scorer.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

bool are_twins(const cardsim::detail::State& state, int a, int b) {
  if (state.card[a] != state.card[b] || state.health[a] != state.health[b] ||
      state.own_attack[a] != state.own_attack[b] || state.aura_attack[a] != state.aura_attack[b] ||
      state.attack_while_damaged[a] != state.attack_while_damaged[b] ||
      state.own_max_health[a] != state.own_max_health[b]) {
    return false;
  }
  unsigned differences = 0;
  for (const auto set : state.traits) differences |= (set.bits >> a) ^ (set.bits >> b);
  return (differences & 1) == 0;
}

/// Minions with a twin in a lower slot of their side.
cardsim::detail::Characters spare_twins(const cardsim::detail::State& state) {
  using cardsim::detail::Characters;
  Characters twins = cardsim::detail::nobody;
  for (const Side side : {0, 1}) {
    Characters earlier = cardsim::detail::nobody;
    for (const int slot : state.minions_of(side)) {
      for (const int before : earlier) {
        if (are_twins(state, slot, before)) twins |= Characters::only(slot);
      }
      earlier |= Characters::only(slot) - twins;
    }
  }
  return twins;
}

}  // namespace

void distinct_moves(const Game& game, MoveList& moves) {
  game.legal_moves(moves);
  if (moves.size() <= 2 || moves[0] != Move::end()) return;
  const auto& hand = game.state().players[game.active()].hand;
  const auto twins = spare_twins(game.state());
  int checked = -1;
  bool is_second_copy = false;
  moves.erase_if([&](Move move) {
    if (twins.has(move.target())) return true;
    if (move.kind() == Move::Kind::attack) return twins.has(move.index());
    if (move.kind() != Move::Kind::play) return false;
    if (std::exchange(checked, move.index()) != move.index()) {
      is_second_copy = std::ranges::find(hand, hand[checked]) != &hand[checked];
    }
    return is_second_copy;
  });
}

void drop_misdirected(const Game& game, MoveList& moves) {
  using cardsim::detail::Intent;
  const auto& program = game.cards().program();
  const auto& me = game.state().players[game.active()];
  moves.erase_if([&](Move move) {
    if (!move.has_target() || move.kind() == Move::Kind::attack) return false;
    const auto& rules =
        program[(move.kind() == Move::Kind::power ? me.power : me.hand[move.index()]).id];
    const Intent intent =
        program.modes[rules.modes.first + (rules.has_combo ? 1 : move.option())].intent;
    const bool is_own = cardsim::detail::side_of(move.target()) == game.active();
    return intent == (is_own ? Intent::harm : Intent::help);
  });
}

Move cheap_hand_mulligan(const Game& game) {
  const auto& hand = game.state().players[game.active()].hand;
  int replaced = 0;
  for (int index = 0; index < hand.size(); ++index) {
    if (game.cost(game.active(), hand[index]) > 3) replaced |= 1 << index;
  }
  return Move::mulligan(replaced);
}

void add_places(const Game& game, MoveList& moves) {
  const auto& state = game.state();
  const auto& program = game.cards().program();
  bool board_cares = false;
  for (const int slot : state.minions_of(game.active()))
    board_cares |= program[state.card[slot]].uses_adjacency;
  for (const Move move : std::span(moves)) {
    const int places = game.places(move);
    if (places < 2 || !(board_cares ||
                        program[state.players[game.active()].hand[move.index()].id].uses_adjacency))
      continue;
    for (int place = 0; place + 1 < places && !moves.full(); ++place)
      moves.push_back(move.placed_at(place));
  }
}

}  // namespace evocard::agents
