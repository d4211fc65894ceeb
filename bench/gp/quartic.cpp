// Koza's quartic: x^4 + x^3 + x^2 + x from 20 points in [-1, 1]. quartic_deap.py is the peer.
#include <array>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "cpu_time.hpp"
#include "evocard/gp/evolve.hpp"
#include "evocard/gp/tree_operators.hpp"

using namespace evocard;
using gp::Op;

namespace {

struct Quartic {
  using Genome = gp::Tree;
  static constexpr std::size_t points = 20;

  gp::PrimitiveSet primitives{{"x"}, {Op::add, Op::subtract, Op::multiply, Op::divide, Op::negate}};
  std::array<float, 32> xs{};

  Quartic() {
    for (std::size_t i = 0; i < points; ++i)
      xs[i] = static_cast<float>(-1 + 2.0 * i / (points - 1));
  }

  Genome create(Random& random) const { return gp::ramped_half_and_half(random, primitives); }

  /// Minus the mean squared error.
  [[nodiscard]] double fitness(const Genome& tree) const {
    std::array<float, points> values{};
    gp::evaluate(primitives, tree, {xs.data(), xs.size()}, values);
    double sum = 0;
    for (std::size_t i = 0; i < points; ++i) {
      const double x = xs[i];
      const double error = values[i] - x * (1 + x * (1 + x * (1 + x)));
      sum += error * error;
    }
    return -sum / points;
  }
};

}  // namespace

int main(int argc, char** argv) try {
  const int seeds = argc > 1 ? std::atoi(argv[1]) : 20;
  const Quartic problem;
  const auto breeding = gp::tree_breeding(problem.primitives);
  int solved = 0;
  const double start = cpu_seconds();
  for (int seed = 1; seed <= seeds; ++seed) {
    // Like the peer, it breeds 50 times after the first population, even once it has succeeded.
    const auto result =
        gp::evolve(problem, breeding,
                   {.population = 500, .generations = 51, .seed = Seed(seed), .threads = 1});
    solved += result.fitness > -1e-10 ? 1 : 0;
    fmt::print("seed {:>2}: error {:.1e} with {} nodes\n", seed, -result.fitness,
               result.best.size());
  }
  fmt::print("solved {} of {}, in {:.4f} CPU seconds a run\n", solved, seeds,
             (cpu_seconds() - start) / seeds);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
