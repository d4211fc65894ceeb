#pragma once

#include <vector>

#include "evocard/cardplay/evolution.hpp"
#include "evocard/cardplay/tournament.hpp"
#include "evocard/report/run_page.hpp"

namespace evocard::cardplay {

/// Whether a run improved.
struct Progress {
  std::vector<report::Benchmark> benchmarks;  ///< One for each fixed opponent.
  long games = 0;
  LimitDraws limit_draws;
};

/// Plays the run's leaders and its result against `greedy` and `thesis`, all on the same deals,
/// which training has not seen. That takes about a sixth of the run's own games, or less.
Progress measure_progress(const cardsim::CardPool& cards, const Training& training,
                          const gp::Options& options, const gp::Result<gp::Tree>& result);

}  // namespace evocard::cardplay
