#pragma once

#include <functional>
#include <limits>
#include <span>

#include "evocard/gp/detail/approximator.hpp"

namespace evocard::gp::detail {

/// Moves the traits and objectives of `mean`, which rests on `weight` trials, to take in others. A
/// value that never varies stays exactly as it is, so it cannot slip into the next cell of a grid.
void pool_vectors(Outcome& mean, double weight, const Outcome& other, double other_weight);

/// The individuals with one key, of whom one plays for all.
struct Contestant {
  std::size_t individual = 0;
  double penalty = std::numeric_limits<double>::infinity();
  bool skips_first_round = false;

  int played = 0;
  Outcome mean = {};  ///< Of those trials, allowing for how much easier they were than the rest.
  Outcome estimate = {};  ///< From those trials and whatever else is known.
  double priority = 0;    ///< See Strategy::priorities.
};

/// Sets each contestant's estimate and priority.
using Appraise = std::function<void(std::span<Contestant>)>;

/// Successive halving: plays one generation's trials in rounds, after each of which the contestants
/// with the lower priorities stop.
void race(std::span<Contestant> contestants, const Options& options, const Executor& executor,
          const PlayTrial& play, const Appraise& appraise);

}  // namespace evocard::gp::detail
