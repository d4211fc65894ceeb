#pragma once

#include "evocard/connect6/game.hpp"
#include "evocard/support/random.hpp"

namespace evocard::connect6 {

/// The centre, and each of White's 44 replies in the central 5x5 that differ under symmetry.
const std::vector<Game>& standard_openings();

/// A standard opening and a random black move in the central 7x7: some 45,000 in all.
Game varied_opening(Seed seed);

/// Positions a few turns into a game, in which no quick search sees a win for either side.
std::vector<Board> sample_positions(int count, Seed seed);

}  // namespace evocard::connect6
