#pragma once

#include <memory>

#include "evocard/gp/strategy.hpp"

namespace evocard::gp {

/// The covariance matrix adaptation evolution strategy, for real vectors.
struct Cmaes {
  /// The first standard deviation: a share of each interval or, without bounds, a distance.
  double step = 0.3;
  Bounds bounds = {};
  RealVector start = {};  ///< The first mean. If empty, `create` makes it.
};

std::unique_ptr<Strategy<RealVector>> make_strategy(const Cmaes& cmaes,
                                                    const Setup<RealVector>& setup);

}  // namespace evocard::gp
