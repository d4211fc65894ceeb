#include "evocard/gp/surrogate_map_elites.hpp"

#include "common/catch.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;

TEST_CASE(
    "The linear surrogate finds the weights, and its samples doubt only what it has not seen") {
  LinearSurrogate surrogate(3, 1, 0.01);
  std::vector<double> sums(surrogate.sum_count());
  Random random(1);
  for (int example = 0; example < 400; ++example) {
    const double x = random.uniform(-1, 1);
    const double y = random.uniform(-1, 1);
    surrogate.learn(sums, {{0, x}, {1, y}}, {5 + 2 * x - y + random.normal(0, 0.1), {3 * y}});
  }
  surrogate.learn(sums, {{0, 1}}, {std::numeric_limits<double>::lowest(), {0}});
  surrogate.fit(sums);
  Traits traits;
  surrogate.mean().traits({{1, 2}}, traits);
  CHECK(traits.at(0) == Approx(6).margin(0.01));
  CHECK(surrogate.mean().fitness({{0, 1}, {1, 1}}) == Approx(6).margin(0.04));

  const auto deviation = [&](const Features& features) {
    double squares = 0;
    for (int draw = 0; draw < 1000; ++draw)
      squares += std::pow(surrogate.sample(random).fitness(features) - 5, 2);
    return std::sqrt(squares / 1000);
  };
  CHECK(deviation({}) < 0.02);
  // The prior's deviation is that of the noise over the root of the ridge.
  CHECK(deviation({{2, 1}}) == Approx(1).margin(0.15));
  CHECK_THROWS_WITH(surrogate.learn(sums, {{3, 1}}, {0, {0}}), mentions("index 3"));
  CHECK_THROWS_WITH(surrogate.check({{0, std::nan("")}}), mentions("not a finite number"));
}

TEST_CASE("A surrogate lets MAP-Elites come near the best map in few evaluations") {
  constexpr int length = 24;
  struct WeightedBits {
    using Genome = BitString;
    static Genome create(Random& random) { return random_bits(random, length); }
    static Outcome fitness(const Genome& bits) {
      Outcome outcome{0, {0}};
      for (int i = 0; i < length; ++i) {
        outcome.fitness += bits[i] * (1 + i * 7 % length);
        outcome.traits[0] += bits[i];
      }
      return outcome;
    }
  };
  double best = 0;  // The best of k bits has the k largest of the weights 1 to 24.
  for (int weight = 1; weight <= length; ++weight) best += weight * weight;

  const MapElites<BitString> plain{{{-0.5, length + 0.5, length + 1}}, {{1, BitMutation{0.06}}}};
  const auto describe = [](const BitString& bits, Features& features) {
    for (int i = 0; i < length; ++i) {
      if (bits[i] != 0) features.push_back({i, 1});
    }
  };
  const SurrogateMapElites<BitString> assisted{plain, length, describe, 1e-4, 200};
  const Options options{.population = 16, .generations = 10, .threads = 1};
  const auto result = evolve(WeightedBits{}, assisted, options);
  CHECK(result.evaluations <= 160);
  CHECK(qd_score(result.archive) > 0.98 * best);
  CHECK(qd_score(evolve(WeightedBits{}, plain, options).archive) < 0.7 * best);
  CHECK(result.ancestry.back().origin == BitMutation::name);
}
