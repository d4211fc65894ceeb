#include <atomic>
#include <cmath>

#include "common/catch.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

TEST_CASE("A genetic algorithm stops at its target") {
  const auto result = evolve(OneMax{}, OneMax::breeding(), {.generations = 200, .target = 40});
  CHECK(result.reached_target);
  CHECK(result.best == BitString(40, 1));
  CHECK(result.generations < 50);
  CHECK(result.history.back().best_fitness == 40);
}

TEST_CASE("A run starts from given genomes, and stops when its patience ends") {
  auto breeding = OneMax::breeding();
  breeding.start = {BitString(40, 1)};
  const auto result = evolve(OneMax{}, breeding, {.population = 10, .patience = 3});
  CHECK(result.first_population.front() == BitString(40, 1));
  CHECK(result.generations == 4);
}

TEST_CASE("The observer sees each generation, and the count of evaluations is true") {
  struct Counted : OneMax {
    mutable std::atomic<int> calls = 0;
    double fitness(const Genome& bits) const {
      ++calls;
      return OneMax::fitness(bits);
    }
  } problem;
  problem.length = 5;
  std::vector<Generation> seen;
  const auto result =
      evolve(problem, OneMax::breeding(),
             {.population = 30, .generations = 5, .observer = [&](const Generation& row) {
                seen.push_back(row);
              }});
  CHECK(seen == result.history);
  CHECK(result.evaluations == problem.calls);
  CHECK(result.evaluations <= 32);  // The cache: five bits have no more values.
}

TEST_CASE("CMA-ES follows a curved valley to its end") {
  const Rosenbrock problem;
  const auto result =
      evolve(problem, Cmaes{.bounds = problem.bounds},
             {.population = 12, .generations = 300, .threads = 1, .target = -1e-12});
  CHECK(result.reached_target);
  for (const double gene : result.best) CHECK(gene == Approx(1).margin(1e-4));
}

TEST_CASE("CMA-ES finds a best that lies on its bounds") {
  Rosenbrock problem;
  problem.bounds.assign(2, {-1, 0.5});
  const auto result = evolve(problem, Cmaes{.bounds = problem.bounds},
                             {.population = 10, .generations = 400, .threads = 1});
  CHECK(result.best[0] == Approx(0.5));
  CHECK(result.best[1] == Approx(0.25));
}

TEST_CASE("Keeping the best two of a family never lowers its fitness") {
  const auto mean_after = [](Keep keep) {
    const auto in_order = [](Random&, std::span<const double>, std::size_t count) {
      std::vector<std::size_t> all(count);
      std::iota(all.begin(), all.end(), 0);
      return all;
    };
    const Breeding<BitString> breeding{
        .select = in_order, .variations = {{1, OnePointCrossover{}, keep}}, .elites = 0};
    const auto history = evolve(OneMax{}, breeding, {.population = 20, .generations = 6}).history;
    CHECK(std::ranges::is_sorted(history, {}, &Generation::mean_fitness));
    return history.back().mean_fitness;
  };
  // Without selection, plain crossover only moves ones about.
  CHECK(mean_after(Keep::best_two) > mean_after(Keep::children) + 1);
}

TEST_CASE("Novelty search leaves a trap that fitness leads into") {
  struct Trap {
    using Genome = RealVector;
    static Genome create(Random& random) { return {random.uniform(-1, 1)}; }
    static Outcome fitness(const Genome& x) { return {x[0] > 8 ? 1 : -std::abs(x[0]), x}; }
  };
  Breeding<RealVector> breeding{.variations = {{1, GaussianMutation{.deviation = 0.3}}}};
  const Options options{.population = 20, .generations = 100, .threads = 1, .target = 1};
  CHECK_FALSE(evolve(Trap{}, breeding, options).reached_target);
  breeding.score = Novelty{};
  CHECK(evolve(Trap{}, breeding, options).reached_target);
}

TEST_CASE("Parsimony keeps trees small") {
  const Choices problem(8);
  const auto mean_size = [&](double parsimony) {
    const Options options{.population = 30, .generations = 10, .parsimony = parsimony, .trials = 2};
    return evolve(problem, problem.breeding(), options).history.back().mean_size;
  };
  CHECK(mean_size(0.05) < mean_size(0) / 2);
}

TEST_CASE("The ancestry leads from the first population to the best, a variation at a time") {
  const Breeding<BitString> breeding{
      .variations = {{0.5, [](Random& random, BitString& bits) { random.pick(bits) ^= 1; }}}};
  const auto result = evolve(OneMax{}, breeding, {.population = 20, .generations = 30});
  REQUIRE(result.ancestry.size() > 5);
  CHECK(std::ranges::count(result.first_population, result.ancestry.front().genome) == 1);
  CHECK(result.ancestry.back().genome == result.best);
  for (std::size_t i = 1; i < result.ancestry.size(); ++i) {
    CHECK(std::abs(result.ancestry[i].fitness - result.ancestry[i - 1].fitness) == 1);
    CHECK(result.ancestry[i].generation > result.ancestry[i - 1].generation);
    CHECK(result.ancestry[i].origin == "variation");
  }
}

TEST_CASE("The result does not depend on the threads") {
  const Choices problem(8);
  const auto run_on = [&](int threads) {
    return evolve(problem, problem.breeding(),
                  {.population = 20, .generations = 4, .threads = threads, .trials = 6});
  };
  const auto alone = run_on(1);
  const auto together = run_on(3);
  CHECK(alone.history == together.history);
  CHECK(alone.best == together.best);
  CHECK(alone.fitness == together.fitness);
}

TEST_CASE("A fitness that is NaN counts as the worst") {
  struct Holed : OneMax {
    [[nodiscard]] double fitness(const Genome& bits) const {
      return bits[0] == 1 ? NAN : OneMax::fitness(bits);
    }
  };
  CHECK(evolve(Holed{}, OneMax::breeding(), {.target = 39}).reached_target);
}

TEST_CASE("Options that cannot work are refused") {
  CHECK_THROWS_WITH(evolve(OneMax{}, OneMax::breeding(), {.population = 1}),
                    mentions("population"));
  CHECK_THROWS_WITH(evolve(OneMax{}, OneMax::breeding(), {.resume = true}),
                    mentions("folder") && !mentions("--"));
}
