#pragma once

#include "loop/state.hpp"

namespace evocard::gp {

/// An estimate of this credibility stands in for the first round of trials.
inline constexpr double credible = 0.5;

/// What is known of an individual before it plays.
struct Estimate {
  double fitness = 0;
  double credibility = 0;  ///< From 0 to 1, which is a full evaluation in this generation.
  double trials = 0;       ///< Its weight beside real trials.
};

struct Estimator {
  const Memory& memory;
  int generation;
  int full_trials;

  [[nodiscard]] Estimate from_record(const Record& record) const;
  [[nodiscard]] Estimate from_similar(const Behaviour& behaviour) const;
};

}  // namespace evocard::gp
