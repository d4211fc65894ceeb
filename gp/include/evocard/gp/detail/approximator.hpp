#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "evocard/gp/options.hpp"
#include "evocard/gp/problem.hpp"
#include "evocard/support/executor.hpp"

/// Deciding which evaluations to make; see docs/approximation.md. Nothing here knows a genome.
namespace evocard::gp::detail {

/// Individuals with equal keys are taken to have equal outcomes.
struct Fingerprint {
  std::uint64_t key = 0;
  Behaviour behaviour = {};
};

/// What real evaluations have shown about the individuals with one key.
struct CacheEntry {
  std::uint64_t key = 0;
  Behaviour behaviour = {};
  Outcome outcome = {};
  double trials = 0;  ///< How many the outcome is worth, as of `generation`.
  std::int32_t generation = 0;
};

/// The latest entries, oldest first.
using Cache = std::vector<CacheEntry>;

/// The trials [first, end) of one individual.
struct TrialRange {
  std::size_t individual;
  int first;
  int end;
};

using PlayTrial = std::function<Outcome(std::size_t individual, int trial)>;
/// See Strategy::priorities.
using Prioritise = std::function<std::vector<double>(std::span<const Outcome>)>;

/// For each range, the sum of its trials' fitness, and the means of their traits and objectives.
std::vector<Outcome> play_trials(const Executor& executor, std::span<const TrialRange> ranges,
                                 const PlayTrial& play);

/// Finds the outcomes of one generation's individuals, and counts the work in `row`.
struct Approximator {
  const Options& options;
  const Executor& executor;
  Cache& cache;
  Generation& row;

  [[nodiscard]] std::vector<Outcome> exactly(
      std::span<const Fingerprint> individuals,
      const std::function<Outcome(std::size_t)>& fitness) const;

  /// The surrogate's fitness for individuals that have not played, apart from a constant. Nothing
  /// if their behaviours cannot be compared.
  [[nodiscard]] std::vector<double> predict(std::span<const Fingerprint> individuals) const;

  /// Of individuals with one key, the one with the least penalty plays.
  [[nodiscard]] std::vector<Outcome> by_trials(std::span<const Fingerprint> individuals,
                                               std::span<const double> penalties,
                                               const PlayTrial& play, const Prioritise& prioritise,
                                               bool use_surrogate) const;
};

}  // namespace evocard::gp::detail
