#pragma once

#include <functional>
#include <span>
#include <vector>

#include "evocard/support/executor.hpp"
#include "loop/race.hpp"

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

/// Finds the fitness of one generation's individuals, and counts the work in `row`.
struct Judge {
  const Options& options;
  const Executor& executor;
  Memory& memory;
  Generation& row;

  [[nodiscard]] std::vector<Verdict> exactly(
      std::span<const Fingerprint> individuals,
      const std::function<Outcome(std::size_t)>& fitness) const;

  /// What the remembered results say of individuals that have not played, apart from a constant.
  /// Nothing if their behaviours cannot be compared.
  [[nodiscard]] std::vector<double> forecast(std::span<const Fingerprint> individuals) const;

  /// `handicaps` are taken from fitness when individuals are ranked.
  [[nodiscard]] std::vector<Verdict> by_trials(std::span<const Fingerprint> individuals,
                                               std::span<const double> handicaps,
                                               const PlayTrial& play) const;
};

}  // namespace evocard::gp
