#pragma once

#include <span>
#include <vector>

#include "evocard/agents/language.hpp"
#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// The words about a whole position.
std::vector<Word> feature_words();

/// Writes one feature of each game, as `side` sees it.
void compute_feature(std::size_t feature, std::span<const cardsim::GameState> games,
                     cardsim::Side side, float* column);

}  // namespace evocard::agents
