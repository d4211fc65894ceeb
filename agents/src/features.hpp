#pragma once

#include <span>

#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// Writes one feature of each game, as `side` sees it.
void compute_feature(std::size_t feature, std::span<const cardsim::GameState> games,
                     cardsim::Side side, float* column);

}  // namespace evocard::agents
