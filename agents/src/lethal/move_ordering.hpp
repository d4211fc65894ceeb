#pragma once

#include "evocard/cardsim/game.hpp"

namespace evocard::agents::lethal {

/// A move, and how near to a kill the turn can be expected to come after it.
struct MoveEstimate {
  cardsim::Move move;
  /// The enemy hero's Health and Armor that would be left if every ready character attacked and
  /// every other card did what it would do now. It is 0 or less where that adds up to a kill.
  int shortfall;
  int gain;        ///< What the move itself takes off the shortfall.
  int damage;      ///< What it takes off the enemy hero.
  bool is_random;  ///< The figures are then those of one outcome.
  bool wins;
};

struct MoveOrdering {
  InlineVector<MoveEstimate, cardsim::max_moves> estimates;  ///< The best first.
  /// How many things could do more than they seem to, by working together: the cards that can be
  /// played, the hero power, and the board if anything there has an ability.
  int combo_pieces = 0;
  int plays = 0;  ///< The moves that were played to find this out.
};

/// Estimates the moves by playing each once, so it needs to know nothing of any card.
MoveOrdering order_moves(const cardsim::GameState& game);

}  // namespace evocard::agents::lethal
