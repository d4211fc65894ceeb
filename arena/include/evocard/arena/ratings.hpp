#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "evocard/arena/pairing.hpp"

namespace evocard::arena {

/// The points a game of a player who leads by this many Elo.
double expected_score(double elo_lead);

/// Each player's Bradley-Terry rating on the Elo scale, with a mean of zero. Each pairing gets one
/// imaginary drawn game, so that a clean sweep has a finite rating. An interval is for the distance
/// from the mean; to compare two players, read the score of their pairing.
/// Throws std::invalid_argument unless the pairings link all the players, and name no other.
std::vector<Estimate> elo_ratings(std::size_t players, std::span<const Pairing> pairings);

}  // namespace evocard::arena
