#pragma once

#include <vector>

#include "evocard/connect6/evaluator.hpp"
#include "evocard/connect6/threats.hpp"

namespace evocard::connect6 {

/// Of some 60,000 legal moves, a search considers the best `points`, each with the `partners` that
/// suit it best.
struct Breadth {
  int points;
  int partners;
  /// The partners of a stone that must block. With too few, a search believes in false wins.
  int beside_block;
  /// The points' gains know only the weights, so the formula reorders this many of the best moves.
  int evaluated;
};

/// Appends moves that meet `defence`, ordered by the value of the position they leave.
/// The defence must not be hopeless, and two points must be empty.
void generate_candidates(const Board& board, const Defence& defence, Breadth breadth,
                         Evaluator& evaluator, std::vector<Move>& moves);

}  // namespace evocard::connect6
