// Which moves are worth trying.
#include <span>
#include <utility>

#include "evocard/agents/scorer.hpp"
#include "evocard/cardsim/transposition.hpp"

namespace evocard::agents {

using namespace cardsim;

void distinct_moves(const GameState& game, MoveList& moves) {
  game.legal_moves(moves);
  if (moves.size() <= 2 || moves[0] != Move::end()) return;
  const Hand hand = game.mover().hand();
  const Characters duplicates = duplicate_minions(game);
  int checked = -1;
  bool is_second_copy = false;
  moves.erase_if([&](Move move) {
    if (duplicates.has(move.target())) return true;
    if (move.kind() == Move::Kind::attack) return duplicates.has(move.index());
    if (move.kind() != Move::Kind::play) return false;
    if (std::exchange(checked, move.index()) != move.index()) {
      is_second_copy = hand.first_copy_of(checked) != checked;
    }
    return is_second_copy;
  });
}

void drop_misdirected(const GameState& game, MoveList& moves) {
  const PlayerRef me = game.mover();
  moves.erase_if([&](Move move) {
    if (!move.has_target() || move.kind() == Move::Kind::attack) return false;
    const HeldCardRef used =
        move.kind() == Move::Kind::power ? me.power() : me.hand()[move.index()];
    return is_misdirected(move, used.card(), game.active());
  });
}

Move cheap_hand_mulligan(const GameState& game) {
  const Hand hand = game.mover().hand();
  int replaced = 0;
  for (int index = 0; index < hand.size(); ++index) {
    if (hand[index].cost() > 3) replaced |= 1 << index;
  }
  return Move::mulligan(replaced);
}

void add_places(const GameState& game, MoveList& moves) {
  const PlayerRef me = game.mover();
  bool board_cares = false;
  for (const Slot slot : me.board().slots())
    board_cares |= game.character(slot).card().uses_adjacency;
  for (const Move move : std::span(moves)) {
    const int places = game.places(move);
    if (places < 2 || !(board_cares || me.hand()[move.index()].card().uses_adjacency)) continue;
    for (int place = 0; place + 1 < places && !moves.full(); ++place)
      moves.push_back(move.placed_at(place));
  }
}

}  // namespace evocard::agents
