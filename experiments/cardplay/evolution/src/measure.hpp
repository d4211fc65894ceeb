#pragma once

#include "run.hpp"

namespace evocard::cardplay {

constexpr std::array benchmark_opponents{"greedy", "thesis"};

/// Plays the front and the leaders against fixed opponents, on deals that training has not seen.
/// That adds about a tenth to the run's games, and stays within `max_games` unless that is 0.
Evolved measured(RunOutcome outcome, const TrainingGames& games, Seed seed, std::int64_t max_games);

}  // namespace evocard::cardplay
