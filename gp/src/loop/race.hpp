#pragma once

#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "evocard/support/executor.hpp"
#include "loop/estimate.hpp"

namespace evocard::gp {

/// NaN and infinity would break the ordering and the means.
double finite_fitness(double value);

/// Who plays which trials: [first, end).
struct Fixture {
  std::size_t individual;
  int first;
  int end;
};

using PlayTrial = std::function<double(std::size_t individual, int trial)>;

/// The sum of each fixture's trials.
std::vector<double> play_fixtures(const Executor& executor, std::span<const Fixture> fixtures,
                                  const PlayTrial& play);

/// One kind of individual in a race.
struct Runner {
  std::size_t individual = 0;
  double handicap = std::numeric_limits<double>::infinity();
  bool sits_out_first_round = false;

  int played = 0;
  double mean = 0;  ///< Of those trials, allowing for how much easier they were than the rest.
  double fitness = 0;
};

/// Gives each runner's fitness, from the trials so far and whatever else is known.
using Appraise = std::function<std::vector<double>(std::span<const Measure>)>;

/// Plays one generation's trials in rounds, after each of which the worse runners stop.
void race(std::span<Runner> runners, const Options& options, const Executor& executor,
          const PlayTrial& play, const Appraise& appraise);

}  // namespace evocard::gp
