#pragma once

#include "evocard/cardplay/situations.hpp"
#include "training_games.hpp"

namespace evocard::cardplay {

/// About half of the decisions of a few games that the player plays against itself.
Situations sample_situations(const TrainingGames& games, const Opponent& player, int game_count,
                             Seed seed, GameCount& count);

}  // namespace evocard::cardplay
