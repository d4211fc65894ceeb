#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "evocard/gp/evolve.hpp"
#include "evocard/gp/tree_operators.hpp"

namespace evocard::testing {

struct OneMax {
  using Genome = gp::BitString;
  std::size_t length = 40;

  Genome create(Random& random) const { return gp::random_bits(random, length); }
  [[nodiscard]] double fitness(const Genome& bits) const { return std::ranges::count(bits, 1); }

  static gp::Breeding<Genome> breeding() {
    return {.variations = {{0.9, gp::UniformCrossover{}}, {1, gp::BitMutation{0.02}}}};
  }
};

/// A narrow valley that lies askew to the axes, with its floor at (1, ..., 1).
struct Rosenbrock {
  using Genome = gp::RealVector;
  gp::Bounds bounds = gp::Bounds(4, {-2, 2});

  Genome create(Random& random) const { return gp::random_reals(random, bounds); }
  [[nodiscard]] double fitness(const Genome& x) const {
    double cost = 0;
    for (std::size_t i = 0; i + 1 < x.size(); ++i) {
      const double off_floor = x[i + 1] - x[i] * x[i];
      cost += 100 * off_floor * off_floor + (1 - x[i]) * (1 - x[i]);
    }
    return -cost;
  }
};

}  // namespace evocard::testing
