#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <string>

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

/// A genome of the user's own: a named layer with a width, which cereal can save.
struct Layer {
  std::string activation;
  int width = 0;

  bool operator==(const Layer&) const = default;
  template <class Archive>
  void serialize(Archive& archive) {
    archive(activation, width);
  }
};

struct LayerSearch {
  using Genome = Layer;

  static Genome create(Random& random) { return {"linear", random.below(10)}; }
  static double fitness(const Genome& layer) {
    return (layer.activation == "relu" ? 10 : 0) - std::abs(layer.width - 24);
  }
  static gp::Breeding<Genome> breeding() {
    const auto mutate = [](Random& random, Genome& layer) {
      constexpr std::array activations{"linear", "relu", "tanh"};
      if (random.chance(0.2)) layer.activation = random.pick(activations);
      layer.width += random.below(7) - 3;
    };
    return {.variations = {{1, mutate}}};
  }
};

/// Schaffer's two parabolas, seen through noise that differs between genomes. The true front is x
/// from 0 to 2, and the trait is x itself.
struct NoisyParabolas {
  using Genome = gp::RealVector;
  static inline const gp::Bounds bounds{{-10, 10}};

  static Genome create(Random& random) { return gp::random_reals(random, bounds); }
  static gp::Objectives truth(double x) { return {-x * x, -(x - 2) * (x - 2)}; }
  static gp::Outcome trial(const Genome& x, const gp::Trial<Genome>& trial) {
    Random random(derive_seed(trial.seed, std::bit_cast<std::uint64_t>(x[0])));
    gp::Objectives seen = truth(x[0]);
    for (double& objective : seen) objective += random.normal(0, 0.3);
    return {seen[0], x, seen};
  }
  static gp::Variations<Genome> variations() { return {{1, gp::GaussianMutation{bounds, 0.03}}}; }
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
