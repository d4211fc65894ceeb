#include <map>
#include <set>

#include "approximation/race.hpp"
#include "approximation/rank_correlation.hpp"
#include "approximation/surrogate.hpp"
#include "common/catch.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::gp::detail;
using namespace evocard::testing;

namespace {

/// Writes down every trial. For one thread.
struct Watched : Choices {
  struct Call {
    Tree tree;
    int index;
    Seed seed;
    std::size_t league;
    double score;
  };
  mutable std::vector<Call> calls;

  double trial(const Genome& tree, const Trial<Genome>& which) const {
    calls.push_back(
        {tree, which.index, which.seed, which.league.size(), Choices::trial(tree, which)});
    return calls.back().score;
  }
};

Options small_race(Approximation approximation) {
  return {.population = 30,
          .generations = 6,
          .threads = 1,
          .trials = 10,
          .league = 2,
          .approximation = approximation};
}

int total(const std::vector<Generation>& history, int Generation::* column) {
  int sum = 0;
  for (const Generation& row : history) sum += row.*column;
  return sum;
}

}  // namespace

TEST_CASE("Each part of approximation can be switched on alone") {
  const int part = GENERATE(-1, 0, 1, 2);
  const Watched problem;
  const auto result =
      evolve(problem, problem.breeding(), small_race({part == 0, part == 1, part == 2}));
  CHECK((total(result.history, &Generation::cached) > 0) == (part == 0));
  CHECK((total(result.history, &Generation::estimated) > 0) == (part == 1));
  CHECK((total(result.history, &Generation::raced_out) > 0) == (part == 2));
  CHECK(result.evaluations == std::ssize(problem.calls));
  for (const Generation& row : result.history) CHECK(row.trials_played + row.trials_saved == 300);
}

TEST_CASE("A generation shares its seeds and league, and the best is measured on fresh seeds") {
  const Watched problem;
  const auto result = evolve(problem, problem.breeding(), small_race({}));
  std::set<Seed> training_seeds;
  auto call = problem.calls.begin();
  for (const Generation& row : result.history) {
    std::set<std::tuple<int, Seed, std::size_t>> trials;
    for (const auto end = call + row.trials_played; call != end; ++call) {
      trials.emplace(call->index, call->seed, call->league);
      training_seeds.insert(call->seed);
    }
    CHECK(trials.size() == 10);
    CHECK((std::get<2>(*trials.begin()) == 0) == (row.number == 1));
  }
  CHECK(training_seeds.size() == 60);
  CHECK(result.league.size() == 2);

  std::vector<double> scores;
  for (; call != problem.calls.end(); ++call) {
    CHECK_FALSE(training_seeds.contains(call->seed));
    if (call->tree == result.best) scores.push_back(call->score);
  }
  REQUIRE(scores.size() == 60);
  CHECK(result.fitness == Approx(std::accumulate(scores.begin(), scores.end(), 0.0) / 60));
}

TEST_CASE("Approximation plays under 40% of the trials, and its estimates rank well") {
  const Choices problem(64);
  const auto result =
      evolve(problem, problem.breeding(), {.population = 60, .generations = 12, .trials = 18});
  CHECK(result.evaluations < 0.4 * 60 * 12 * 18);
  CHECK(problem.true_score(result.best) > 0.5);
  double correlation = 0;
  for (const Generation& row : result.history) correlation += row.rank_correlation.value_or(0) / 11;
  CHECK(correlation > 0.25);
}

TEST_CASE("Without probes, the cache knows trees that simplify alike") {
  struct Constant {
    using Genome = Tree;
    PrimitiveSet primitives{{"x"}, {Op::min, Op::max}};
    Genome create(Random& random) const { return ramped_half_and_half(random, primitives); }
    [[nodiscard]] Genome simplified(const Genome& tree) const { return simplify(primitives, tree); }
    static double fitness(const Genome& /*tree*/) { return 0; }
  } problem;
  CHECK(evolve(problem, tree_breeding(problem.primitives), {.population = 20, .generations = 3})
            .evaluations == 1);
}

TEST_CASE("Credibility falls with age and with difference") {
  const Cache cache{
      {.key = 1, .behaviour = Behaviour(40, 0), .outcome = {0.7}, .trials = 10, .generation = 1}};
  const auto credibility = [&](int generation, int differences) {
    Behaviour behaviour(40, 0);
    std::fill_n(behaviour.begin(), differences, 1);
    return credibility_of(behaviour, cache, generation, 10);
  };
  CHECK(credibility(2, 1) > credible);
  CHECK(credibility(4, 1) < credible);
  CHECK(credibility(2, 4) < credible);
}

TEST_CASE("Estimates rank better than the noisy means that they rest on, even beside a penalty") {
  const double penalty = GENERATE(0.0, 1e9, 1e150);
  Random random(3);
  std::vector<double> worths(30);
  for (double& worth : worths) worth = random.normal(0, 0.2);
  std::vector<Behaviour> behaviours(200);
  std::vector<const Behaviour*> pointers;
  std::vector<double> truths;
  std::vector<double> means;
  std::vector<Sample> samples;
  for (Behaviour& behaviour : behaviours) {
    while (behaviour.size() < worths.size()) behaviour.push_back(random.chance(0.2) ? 1 : 0);
    pointers.push_back(&behaviour);
    truths.push_back(std::inner_product(worths.begin(), worths.end(), behaviour.begin(), 0.0));
    means.push_back(random.normal(truths.back(), 0.5));
    samples.push_back({means.back(), 4});
  }
  samples[0].mean -= penalty;
  const std::vector<double> estimates = Surrogate(pointers, {}, 1, 20).estimate(samples);
  CHECK(rank_correlation(estimates, truths).value_or(0) >
        rank_correlation(means, truths).value_or(1) + 0.1);
  if (penalty > 0) CHECK(estimates[0] == Approx(-penalty));
}

TEST_CASE("Screening makes children better than their parents, where selection is blind") {
  struct Ones {
    using Genome = BitString;
    static Genome create(Random& random) { return random_bits(random, 32); }
    static double trial(const Genome& bits, const Trial<Genome>& /*trial*/) {
      return static_cast<double>(std::ranges::count(bits, 1));
    }
    static Behaviour behaviour(const Genome& bits) { return {bits.begin(), bits.end()}; }
  };
  const Breeding<BitString> blind{
      .select = Tournament{1}, .variations = {{1.0, UniformCrossover{}}}, .elites = 0};
  const auto last_mean = [&](Approximation approximation) {
    return evolve(Ones{}, blind, small_race(approximation)).history.back().mean_fitness;
  };
  CHECK(last_mean({.cache = false, .estimate = true, .racing = false}) >
        last_mean(Approximation::off()) + 3);
}

TEST_CASE("Easier seeds in later rounds do not move the field against those who stopped") {
  std::vector<Contestant> contestants(20);
  for (std::size_t i = 0; i < contestants.size(); ++i)
    contestants[i] = {.individual = i, .penalty = 0};
  const auto play = [](std::size_t individual, int trial) {
    const double score = 1.0 * individual - 50 * trial;
    return Outcome{score, {0.1 * individual}, {score, 0.3}};
  };
  race(contestants, {.population = 20, .trials = 11}, Executor(1), play,
       [](std::span<Contestant> all) {
         for (Contestant& one : all) {
           one.estimate = one.mean;
           one.priority = one.mean.fitness;
         }
       });
  CHECK(contestants.front().played == 3);
  CHECK(contestants.back().played == 11);
  for (const Contestant& one : contestants) {
    const Outcome expected = play(one.individual, 5);
    CHECK(one.estimate.fitness == Approx(expected.fitness));
    CHECK(one.estimate.objectives.at(0) == Approx(expected.fitness));
    // What does not vary is not even rounded.
    CHECK(one.estimate.objectives.at(1) == 0.3);
    CHECK(one.estimate.traits == expected.traits);
  }
}

TEST_CASE("Rank correlation shares ranks between ties") {
  using Values = std::vector<double>;
  CHECK(rank_correlation(Values{1, 2, 3}, Values{9, 4, 1}) == -1);
  CHECK(rank_correlation(Values{1, 2, 2, 3}, Values{1, 2, 3, 4}).value_or(0) == Approx(0.9486833));
  CHECK_FALSE(rank_correlation(Values{1, 1, 1}, Values{1, 2, 3}));
}
