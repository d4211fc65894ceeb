#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/gp/tree_io.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

TEST_CASE("A genetic algorithm stops at its target") {
  const auto result = evolve(OneMax{}, OneMax::breeding(), {.generations = 200, .target = 40});
  CHECK(result.reached_target);
  CHECK(result.best == BitString(40, 1));
  CHECK(result.generations < 50);
}

TEST_CASE("CMA-ES follows a curved valley to its end") {
  const Rosenbrock problem;
  const auto result =
      evolve(problem, Cmaes{.bounds = problem.bounds},
             {.population = 12, .generations = 300, .threads = 1, .target = -1e-12});
  CHECK(result.reached_target);
  for (const double gene : result.best) CHECK(gene == Approx(1).margin(1e-4));
}

TEST_CASE("An extended run equals one that was that long from the start") {
  const Scratch scratch;
  evolve(OneMax{}, OneMax::breeding(), {.generations = 3, .folder = scratch / "a"});
  evolve(OneMax{}, OneMax::breeding(), {.generations = 6, .folder = scratch / "a", .resume = true});
  evolve(OneMax{}, OneMax::breeding(), {.generations = 6, .folder = scratch / "b"});
  CHECK(contents(scratch / "a/checkpoint.bin") == contents(scratch / "b/checkpoint.bin"));
}

TEST_CASE("Trees evolve from noisy trials") {
  struct Noisy {
    using Genome = Tree;
    PrimitiveSet set{{"x", "y"}, {Op::add, Op::subtract, Op::multiply}, Interval{-2, 2}};
    Tree create(Random& random) const { return ramped_half_and_half(random, set); }
    [[nodiscard]] double trial(const Tree& tree, const Trial<Tree>& trial) const {
      Random random(trial.seed);
      const std::array row{float(random.uniform()), float(random.uniform())};
      return -std::min(std::abs(evaluate(set, tree, row) - 2 * row[0] + row[1]), 2.0F);
    }
  } problem;
  const auto result = evolve(problem, tree_breeding(problem.set), {.generations = 20});
  CHECK(result.fitness > -0.2);
  CHECK(parse_tree_json(problem.set, to_json(problem.set, {result.best})).tree == result.best);
}
