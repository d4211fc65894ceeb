// Standard problems whose answers are published or can be computed.
#include <cmath>
#include <numbers>

#include "common/catch.hpp"
#include "evocard/gp/fit_constants.hpp"
#include "evocard/gp/tree_io.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

namespace {

/// Zitzler, Deb and Thiele's first two problems, negated. The true front is f2 = 1 - f1^exponent.
struct Zdt {
  using Genome = RealVector;
  double exponent;
  Bounds bounds = Bounds(30, {0, 1});

  Genome create(Random& random) const { return random_reals(random, bounds); }
  [[nodiscard]] std::array<double, 2> fitness(const Genome& x) const {
    const double g = 1 + 9 * std::accumulate(x.begin() + 1, x.end(), 0.0) / 29;
    return {-x[0], -g * (1 - std::pow(x[0] / g, exponent))};
  }
};

/// Koza's 11-multiplexer: three address bits choose one of eight data bits.
struct Multiplexer {
  using Genome = Tree;
  static constexpr std::size_t cases = 2048;
  static constexpr TreeLimits limits{.nodes = 600, .depth = 17};

  PrimitiveSet primitives = PrimitiveSet::typed(
      Type::boolean, variables(), {Op::logical_and, Op::logical_or, Op::logical_not, Op::if_else});
  std::vector<float> inputs = std::vector<float>(11 * cases);
  std::array<float, cases> answers{};

  Multiplexer() {
    for (std::size_t row = 0; row < cases; ++row) {
      for (std::size_t bit = 0; bit < 11; ++bit) inputs[bit * cases + row] = row >> bit & 1;
      answers[row] = row >> (3 + row % 8) & 1;
    }
  }

  static std::vector<TypedVariable> variables() {
    std::vector<TypedVariable> bits(11, {"", Type::boolean});
    for (int i = 0; i < 11; ++i)
      bits[i].name = i < 3 ? fmt::format("a{}", i) : fmt::format("d{}", i - 3);
    return bits;
  }

  Genome create(Random& random) const { return ramped_half_and_half(random, primitives, limits); }
  [[nodiscard]] double fitness(const Genome& tree) const {
    std::array<float, cases> outputs{};
    evaluate(primitives, tree, {inputs.data(), cases}, outputs);
    int hits = 0;
    for (std::size_t row = 0; row < cases; ++row) hits += outputs[row] == answers[row] ? 1 : 0;
    return hits;
  }
};

struct Paraboloid {
  using Genome = Tree;
  static constexpr std::size_t rows = 64;

  PrimitiveSet primitives{{"x", "y"}, {Op::add, Op::subtract, Op::multiply}, Interval{-1, 1}};
  std::array<float, 2 * rows> inputs{};
  std::array<float, rows> targets{};

  Paraboloid() {
    Random random(1);
    for (float& input : inputs) input = random.uniform(-2, 2);
    for (std::size_t row = 0; row < rows; ++row) {
      targets[row] = 2.718F * inputs[row] * inputs[row] + 3.142F * inputs[rows + row];
    }
  }

  Genome create(Random& random) const { return ramped_half_and_half(random, primitives); }
  [[nodiscard]] Genome improved(const Genome& tree) const {
    return fit_constants(primitives, tree, {inputs.data(), rows}, targets, 8);
  }
  [[nodiscard]] double fitness(const Genome& tree) const {
    std::array<float, rows> values{};
    evaluate(primitives, tree, {inputs.data(), rows}, values);
    double error = 0;
    for (std::size_t row = 0; row < rows; ++row) error += std::pow(values[row] - targets[row], 2);
    return -error / rows;
  }
};

}  // namespace

TEST_CASE("NSGA-II reaches 99% of the true front's hypervolume on ZDT1 and ZDT2") {
  const Zdt problem{GENERATE(0.5, 2.0)};
  const Seed seed = GENERATE(1, 2, 3);
  const Nsga2<RealVector> method{
      {{0.9, SbxCrossover{problem.bounds, 15}}, {1, PolynomialMutation{problem.bounds}}}};
  const auto result =
      evolve(problem, method, {.population = 200, .generations = 250, .seed = seed, .threads = 1});
  // From the front's own nadir, which adds no free volume.
  const double share = hypervolume(result.front, {-1, -1}) * (problem.exponent + 1);
  INFO("exponent " << problem.exponent << ", seed " << seed);
  CHECK(share >= 0.99);
  CHECK(share < 1);
}

TEST_CASE("Typed trees solve the 11-multiplexer on 18 of 20 seeds") {
  const Multiplexer problem;
  const Breeding<Tree> breeding{
      .select = Tournament{7},
      .variations = {{0.9, SubtreeCrossover{Multiplexer::limits}},
                     {0.1, SubtreeMutation{problem.primitives, Multiplexer::limits}},
                     {0.2, PointMutation{problem.primitives}}},
      .elites = 2};
  int solved = 0;
  for (Seed seed = 1; seed <= 20; ++seed) {
    // Koza's population and generations. The operators were chosen on seeds from 101 up.
    const auto result = evolve(
        problem, breeding, {.population = 4000, .generations = 51, .seed = seed, .target = 2048});
    CHECK(is_well_typed(problem.primitives, result.best));
    solved += problem.fitness(result.best) == 2048 ? 1 : 0;
  }
  CHECK(solved >= 18);
}

TEST_CASE("Fitting recovers the constants of a given structure to four figures") {
  const Paraboloid problem;
  const Tree fitted =
      fit_constants(problem.primitives, parse_formula(problem.primitives, "-1 * x * x + 50 * y"),
                    {problem.inputs.data(), Paraboloid::rows}, problem.targets);
  CHECK(fitted[0].value == Approx(2.718).margin(5e-6));
  CHECK(fitted[5].value == Approx(3.142).margin(5e-6));
}

TEST_CASE("Evolution with fitted constants recovers 2.718 x^2 + 3.142 y") {
  const Paraboloid problem;
  const Seed seed = GENERATE(1, 2, 3, 4, 5);
  const auto result = evolve(problem, tree_breeding(problem.primitives, {.nodes = 21}),
                             {.seed = seed, .target = -1e-10});
  INFO(to_formula(problem.primitives, result.best));
  // The first two points are the coefficients themselves, and the last lies outside the data.
  for (const auto& [x, y] : {std::pair(1.0F, 0.0F), {0, 1}, {5, 4}}) {
    CHECK(evaluate(problem.primitives, result.best, std::array{x, y}) ==
          Approx(2.718 * x * x + 3.142 * y).epsilon(1e-4));
  }
}

TEST_CASE("Each crossover of permutations finds the shortest tour of points on a circle") {
  struct Circle {
    using Genome = Permutation;
    static Genome create(Random& random) { return random_permutation(random, 20); }
    static double fitness(const Genome& tour) {
      double length = 0;
      for (std::uint32_t from = tour.back(); const std::uint32_t to : tour) {
        length +=
            2 * std::abs(std::sin(std::numbers::pi * (1.0 * to - std::exchange(from, to)) / 20));
      }
      return -length;
    }
  };
  const double polygon = 40 * std::sin(std::numbers::pi / 20);
  for (const auto& crossover : Variations<Permutation>{
           {0.7, OrderCrossover{}}, {0.7, PartiallyMappedCrossover{}}, {0.7, CycleCrossover{}}}) {
    const Breeding<Permutation> breeding{.variations = {crossover, {0.4, InversionMutation{}}}};
    const auto result =
        evolve(Circle{}, breeding, {.generations = 300, .threads = 1, .target = -polygon - 1e-9});
    CHECK(result.fitness == Approx(-polygon));
  }
}

TEST_CASE("Integer vectors fill a bounded knapsack as well as dynamic programming does") {
  static constexpr std::array weights{12, 7, 11, 8, 9, 5, 14, 3};
  static constexpr std::array values{24, 13, 23, 15, 16, 9, 29, 4};
  static constexpr int capacity = 131;
  struct Knapsack {
    using Genome = IntegerVector;
    IntegerBounds bounds = IntegerBounds(8, {0, 3});
    Genome create(Random& random) const { return random_integers(random, bounds); }
    static double fitness(const Genome& counts) {
      const int room =
          capacity - std::inner_product(counts.begin(), counts.end(), weights.begin(), 0);
      return std::inner_product(counts.begin(), counts.end(), values.begin(), 0) +
             3 * std::min(room, 0);
    }
  } problem;
  std::array<int, capacity + 1> best{};
  for (int item = 0; item < 3 * 8; ++item) {
    for (int room = capacity; room >= weights[item / 3]; --room) {
      best[room] = std::max(best[room], best[room - weights[item / 3]] + values[item / 3]);
    }
  }
  for (const auto& mutation : Variations<IntegerVector>{
           {1, ResetMutation{problem.bounds, 0.3}}, {1, CreepMutation{problem.bounds, 1, 0.3}}}) {
    const Breeding<IntegerVector> breeding{.variations = {{0.8, UniformCrossover{}}, mutation}};
    CHECK(evolve(problem, breeding, {.generations = 1000, .threads = 1, .target = best.back()})
              .fitness == best.back());
  }
}
