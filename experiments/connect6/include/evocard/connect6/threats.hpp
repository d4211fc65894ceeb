#pragma once

#include <boost/container/static_vector.hpp>

#include "evocard/connect6/board.hpp"

namespace evocard::connect6 {

/// What the side to move must do about the other side's fours.
struct Defence {
  static constexpr int hopeless = 3;

  /// The fewest stones that block them all: 0, 1, 2 or `hopeless`.
  int stones = 0;
  /// Every way to do it with that many stones.
  boost::container::static_vector<Move, 4> blocks;
};

Defence defence_of(const Board& board);

/// The empty points of a fullest window of `colour`, which must have a four.
Move completion_of_four(const Board& board, Colour colour);

}  // namespace evocard::connect6
