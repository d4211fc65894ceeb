#pragma once

#include <functional>
#include <span>
#include <vector>

#include "evocard/support/executor.hpp"
#include "loop/state.hpp"

/// Deciding which trials to play; see docs/approximation.md. Nothing here knows a genome.
namespace evocard::gp {

/// Individuals with equal keys are taken to be equally fit.
struct Fingerprint {
  std::uint64_t key = 0;
  Behaviour behaviour = {};
};

struct Verdict {
  Outcome outcome = {};
  bool complete = false;
};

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

/// Finds the fitness of one generation's individuals, and counts the work in `row`.
struct Judge {
  const Options& options;
  const Executor& executor;
  Memory& memory;
  Generation& row;

  [[nodiscard]] std::vector<Verdict> exactly(
      std::span<const Fingerprint> individuals,
      const std::function<Outcome(std::size_t)>& fitness) const;

  /// `handicaps` are taken from fitness when individuals are ranked.
  [[nodiscard]] std::vector<Verdict> by_trials(std::span<const Fingerprint> individuals,
                                               std::span<const double> handicaps,
                                               const PlayTrial& play) const;
};

}  // namespace evocard::gp
