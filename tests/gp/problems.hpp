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

/// A card game in miniature. A policy picks one of six moves by their features, and a trial is a
/// pair of games that it wins more often the more true value its picks have.
struct Choices {
  using Genome = gp::Tree;
  static constexpr std::size_t features = 8;
  static constexpr std::size_t moves = 6;
  static constexpr std::size_t stride = 8;
  using Decision = std::array<float, features * stride>;

  gp::PrimitiveSet primitives{{"a", "b", "c", "d", "e", "f", "g", "h"},
                              {gp::Op::add, gp::Op::subtract, gp::Op::multiply, gp::Op::max},
                              gp::Interval{-2, 2}};
  std::vector<Decision> probes;

  explicit Choices(int probe_count = 32) {
    Random random(99);
    while (std::ssize(probes) < probe_count) probes.push_back(decision(random));
  }

  static Decision decision(Random& random) {
    Decision drawn{};
    for (float& feature : drawn) feature = static_cast<float>(random.below(6));
    return drawn;
  }

  [[nodiscard]] std::size_t pick(const Genome& tree, const Decision& decision) const {
    std::array<float, moves> scores{};
    gp::evaluate(primitives, tree, {decision.data(), stride}, scores);
    return std::ranges::max_element(scores) - scores.begin();
  }

  /// The chance of a win, as one decision shows it. Random picks make it about a tenth.
  [[nodiscard]] double chance(const Genome& tree, const Decision& decision) const {
    constexpr std::array<double, features> worth{1, -1, 0.6, -0.6, 0.3, 0.3, 0, 0};
    const std::size_t move = pick(tree, decision);
    double value = 0;
    for (std::size_t i = 0; i < features; ++i)
      value += worth[i] * (decision[i * stride + move] - 2.5);
    return 0.1 + 0.16 * value;
  }

  /// Over decisions that no run has seen.
  [[nodiscard]] double true_score(const Genome& tree) const {
    Random random(7);
    double sum = 0;
    for (int i = 0; i < 1000; ++i) sum += chance(tree, decision(random));
    return sum / 1000;
  }

  Genome create(Random& random) const { return gp::ramped_half_and_half(random, primitives); }

  [[nodiscard]] double trial(const Genome& tree, const gp::Trial<Genome>& trial) const {
    Random random(trial.seed);
    const double luck_of_seed = random.uniform(-0.15, 0.15);
    const double wins = (chance(tree, decision(random)) + chance(tree, decision(random))) / 2;
    // Games part ways once policies differ, so most of the luck is each policy's own.
    Random own_luck(derive_seed(trial.seed, pick(tree, decision(random)), tree.size()));
    const int won = own_luck.chance(wins + luck_of_seed) + own_luck.chance(wins + luck_of_seed);
    return won / 2.0;
  }

  [[nodiscard]] gp::Behaviour behaviour(const Genome& tree) const {
    gp::Behaviour picks;
    for (const Decision& probe : probes) picks.push_back(pick(tree, probe));
    return picks;
  }

  [[nodiscard]] gp::Breeding<Genome> breeding() const { return gp::tree_breeding(primitives); }
};

}  // namespace evocard::testing
