#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

namespace {

template <class P, class Method>
void check_ask_and_tell(const P& problem, const Method& method) {
  using G = typename P::Genome;
  const auto create = [&](Random& random) { return problem.create(random); };
  const auto strategy =
      make_strategy(method, Setup<G>{.create = create, .population = 10, .seed = 4});
  while (strategy->generations() < 8) {
    std::vector<double> fitness;
    for (const G& genome : strategy->ask()) fitness.push_back(problem.fitness(genome));
    strategy->tell(fitness);
  }
  const auto result = evolve(problem, method, {.population = 10, .generations = 8, .seed = 4});
  CHECK(strategy->best().genome == result.best);
  CHECK(strategy->best().fitness == result.fitness);
}

/// A (1 + lambda) evolution strategy, as a user would write one.
class HillClimber : public Strategy<BitString> {
 public:
  using Strategy::Strategy;

 private:
  std::vector<Individual<BitString>> propose(Random& random) override {
    if (generations() == 0) return first_population(random, {});
    std::vector<Individual<BitString>> batch(setup().population, {best().genome});
    for (auto& one : batch) random.pick(one.genome) ^= 1;
    return batch;
  }
  Step update(Random& /*random*/, std::vector<Individual<BitString>> batch) override {
    memory().population = std::move(batch);
    return Step::generation_done;
  }
};

}  // namespace

TEST_CASE("A loop of ask and tell finds exactly what evolve does") {
  check_ask_and_tell(OneMax{}, OneMax::breeding());
  check_ask_and_tell(
      OneMax{}, Breeding<BitString>{
                    .variations = {{1, UniformCrossover{}, Keep::best_two}, {1, BitMutation{}}}});
  check_ask_and_tell(Rosenbrock{}, Cmaes{});
}

TEST_CASE("A strategy refuses outcomes that do not fit, and then takes the right ones") {
  const auto strategy =
      make_strategy(Nsga2<RealVector>{}, Setup<RealVector>{NoisyParabolas::create, 2});
  CHECK_THROWS_WITH(strategy->tell(std::vector{1.0, 2.0}), mentions("must follow ask"));
  const RealVector first = strategy->ask().front();
  CHECK(strategy->ask().front() == first);
  CHECK_THROWS_WITH(strategy->tell(std::vector{1.0}),
                    mentions("2 genomes") && mentions("1 outcomes"));
  CHECK_THROWS_WITH(strategy->tell(std::vector{1.0, 2.0}), mentions("needs objectives"));
  CHECK_THROWS_WITH(strategy->tell(std::vector<Outcome>{{0, {}, {1, 2}}, {0, {}, {1}}}),
                    mentions("another has 1"));
  strategy->ask().back() = {7};
  strategy->tell(std::vector<Outcome>{{0, {}, {NAN, 2}}, {1, {}, {1, 2}}});
  REQUIRE(strategy->front().size() == 1);
  CHECK(strategy->front().front().genome == RealVector{7});
}

TEST_CASE("A strategy of the user's own runs in evolve, and can be resumed") {
  const auto climber = [](const Setup<BitString>& setup) {
    return std::make_unique<HillClimber>(setup);
  };
  const Scratch scratch;
  Options options{
      .population = 20, .generations = 3, .target = 40, .folder = scratch / "run", .resume = true};
  CHECK_FALSE(evolve(OneMax{}, climber, options).reached_target);
  options.generations = 100;
  const auto resumed = evolve(OneMax{}, climber, options);
  CHECK(resumed.reached_target);
  CHECK(resumed.history ==
        evolve(OneMax{}, climber, {.population = 20, .generations = 100, .target = 40}).history);
}

TEST_CASE("Any struct is a genome, with a cache if cereal can save it") {
  const auto result =
      evolve(LayerSearch{}, LayerSearch::breeding(), {.population = 30, .generations = 30});
  CHECK(result.best == Layer{"relu", 24});
  CHECK(result.evaluations < 150);
}

TEST_CASE("A genome that cereal cannot save evolves too, but has no folder") {
  struct Point {
    int x = 0;
    bool operator==(const Point&) const = default;
  };
  struct Walk {
    using Genome = std::vector<Point>;
    static Genome create(Random& random) { return {{random.below(5)}}; }
    static Genome improved(const Genome& path) { return {{path[0].x / 2 * 2}}; }
    static double fitness(const Genome& path) { return -std::abs(path[0].x - 20); }
  };
  const auto step = [](Random& random, Walk::Genome& path) { path[0].x += random.below(7) - 3; };
  const Breeding<Walk::Genome> breeding{.variations = {{1, step}}};
  const auto result = evolve(Walk{}, breeding, {.population = 20});
  CHECK(result.best.at(0).x == 20);
  CHECK(result.history.back().diversity < 0.5);
  for (const auto& one : result.population) CHECK(one.genome.at(0).x % 2 == 0);
  const Scratch scratch;
  CHECK_THROWS_WITH(evolve(Walk{}, breeding, {.folder = scratch / "run"}),
                    mentions("cereal can save"));
}

TEST_CASE("A migrant takes one interval to reach each next island, and none travels otherwise") {
  // With no variation, an island can get the one good genome only by migration.
  Breeding<BitString> breeding{.start = {BitString(40, 1)},
                               .islands = {.count = 4, .interval = 3, .migrants = 1}};
  const auto islands_reached = [&](int generations) {
    const auto strategy =
        make_strategy(breeding, Setup<BitString>{[](Random&) { return BitString(40); }, 22});
    while (strategy->generations() < generations) {
      std::vector<double> fitness;
      for (const BitString& bits : strategy->ask()) fitness.push_back(OneMax{}.fitness(bits));
      strategy->tell(fitness);
    }
    std::string reached;
    // Each island's elite comes first in it.
    for (const int first : {0, 5, 11, 16})
      reached += strategy->population().at(first).fitness > 0 ? '1' : '0';
    return reached;
  };
  CHECK(islands_reached(3) == "1000");
  CHECK(islands_reached(4) == "1100");
  CHECK(islands_reached(9) == "1110");
  CHECK(islands_reached(10) == "1111");
  breeding.islands.migrants = 0;
  CHECK(islands_reached(30) == "1000");
  breeding.islands.migrants = 5;
  CHECK_THROWS_WITH(islands_reached(1), mentions("migrants must be from 0 to 4"));
}

TEST_CASE("Racing evaluates the best of every island in full") {
  struct Steady {
    using Genome = RealVector;
    static Genome create(Random& random) { return {random.uniform()}; }
    static double trial(const Genome& x, const Trial<Genome>& /*trial*/) { return x[0]; }
  };
  Breeding<RealVector> breeding{.islands = {.count = 2}};
  for (int i = 0; i < 20; ++i) breeding.start.push_back({1.0 * i});
  const auto result = evolve(Steady{}, breeding, {.population = 20, .generations = 1});
  for (const auto& one : result.population) {
    if (one.genome[0] == 9 || one.genome[0] == 19) CHECK_FALSE(one.provisional);
    if (one.genome[0] == 10) CHECK(one.provisional);
  }
}
