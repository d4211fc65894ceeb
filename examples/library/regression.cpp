// Symbolic regression with a primitive of its own: finds y = x * sin(x) + x from 64 points.
#include <array>
#include <cmath>
#include <iostream>

#include <evocard/gp/evolve.hpp>
#include <evocard/gp/tree_io.hpp>
#include <evocard/gp/tree_operators.hpp>
#include <evocard/support/cluster.hpp>

using namespace evocard;

struct Regression {
  using Genome = gp::Tree;
  using Column = std::array<float, 64>;

  gp::PrimitiveSet primitives{{"x"}, {gp::Op::add, gp::Op::subtract, gp::Op::multiply}};
  Column xs{};
  Column ys{};

  Genome create(Random& random) const { return gp::ramped_half_and_half(random, primitives); }

  /// Greater is better, so this is minus the mean squared error.
  [[nodiscard]] double fitness(const Genome& tree) const {
    Column guesses{};
    gp::evaluate(primitives, tree, {xs.data(), xs.size()}, guesses);
    double error = 0;
    for (std::size_t i = 0; i < ys.size(); ++i) error += std::pow(guesses[i] - ys[i], 2);
    return -error / ys.size();
  }
};

int main() try {
  const Cluster cluster;  // With this line, mpirun spreads the evaluations over its ranks.

  Regression problem;
  problem.primitives.add("sin", [](float x) { return std::sin(x); });
  for (std::size_t i = 0; i < problem.xs.size(); ++i) {
    const float x = problem.xs[i] = static_cast<float>(i) / 8 - 4;
    problem.ys[i] = x * std::sin(x) + x;
  }

  const auto result = gp::evolve(problem, gp::tree_breeding(problem.primitives),
                                 {.population = 500, .target = -1e-9});
  const gp::Tree best = gp::simplify(problem.primitives, result.best);
  std::cout << "y = " << gp::to_formula(problem.primitives, best) << ", after "
            << result.generations << " generations\n";
  return result.reached_target ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
