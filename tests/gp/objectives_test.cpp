#include <set>

#include "common/catch.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

namespace {

/// With small whole coordinates, so that ties are common.
std::vector<Objectives> lattice_points(Random& random, int count, int dimensions) {
  std::vector<Objectives> points(count, Objectives(dimensions));
  for (Objectives& point : points) std::ranges::generate(point, [&] { return random.below(6); });
  return points;
}

std::vector<double> shares_selected(const Lexicase& select, const std::vector<Objectives>& cases) {
  Random random(1);
  std::vector<double> shares(cases.size());
  for (const std::size_t pick : select(random, cases, 30'000)) shares[pick] += 1 / 30'000.0;
  return shares;
}

}  // namespace

TEST_CASE("Fronts are what peeling off the undominated points gives") {
  const int dimensions = GENERATE(1, 2, 3, 5);
  Random random(dimensions);
  const std::vector<Objectives> points = lattice_points(random, 60, dimensions);
  std::set<Objectives> left(points.begin(), points.end());
  for (const std::vector<std::size_t>& front : pareto_fronts(points)) {
    std::set<Objectives> expected;
    for (const Objectives& point : left) {
      if (std::ranges::none_of(left, [&](const auto& other) { return dominates(other, point); }))
        expected.insert(point);
    }
    CHECK(front.size() == expected.size());
    for (const std::size_t index : front) CHECK(expected.contains(points[index]));
    for (const Objectives& point : expected) left.erase(point);
  }
  CHECK(left.empty());
}

TEST_CASE("The hypervolume is the number of unit cubes that are dominated") {
  const int dimensions = GENERATE(1, 2, 3, 4);
  Random random(dimensions);
  const std::vector<Objectives> points = lattice_points(random, 8, dimensions);
  int cubes = 0;
  for (int cube = 0; cube < 1 << 2 * dimensions; ++cube) {
    Objectives corner(dimensions);
    for (int i = 0; i < dimensions; ++i) corner[i] = 2 + (cube >> 2 * i & 3);
    cubes += std::ranges::any_of(
        points, [&](const auto& point) { return point == corner || dominates(point, corner); });
  }
  CHECK(hypervolume(points, Objectives(dimensions, 1)) == cubes);
  CHECK_THROWS_AS(hypervolume(points, Objectives(dimensions + 1)), InputError);
}

TEST_CASE("NSGA-II keeps the ends of a front, and thins it where it is crowded") {
  std::vector<Objectives> points{{0, 0}};
  for (const double x : {0.0, 4.9, 5.0, 5.1, 10.0, 10.0}) points.push_back({x, 10 - x});
  const auto kept = [&](std::size_t count) {
    std::set<std::size_t> indices;
    for (const auto& survivor : gp::detail::nsga2_survivors(points, count))
      indices.insert(survivor.index);
    return indices;
  };
  CHECK(kept(2) == std::set<std::size_t>{1, 5});
  CHECK(kept(4) == std::set<std::size_t>{1, 2, 4, 5});
  CHECK(kept(6) == std::set<std::size_t>{0, 1, 2, 3, 4, 5});
  CHECK(kept(7).size() == 7);
}

TEST_CASE("NSGA-II finds a noisy front from end to end, and reports it without its luck") {
  const auto result = evolve(NoisyParabolas{}, Nsga2<RealVector>{NoisyParabolas::variations()},
                             {.population = 40, .generations = 20, .trials = 20});
  std::vector<Objectives> truths;
  double luck = 0;
  for (const auto& one : result.front) {
    truths.push_back(NoisyParabolas::truth(one.genome[0]));
    luck += (one.objectives[0] - truths.back()[0] + one.objectives[1] - truths.back()[1]) / 2;
  }
  // The true front dominates 40/3 of the square up from (-4, -4).
  CHECK(hypervolume(truths, {-4, -4}) > 0.95 * 40 / 3);
  CHECK(std::abs(luck / result.front.size()) < 0.035);
  CHECK(result.history.front().raced_out > 20);
}

TEST_CASE("MAP-Elites finds the best of every cell, as trying all genomes does") {
  struct Halves {
    using Genome = BitString;
    static Genome create(Random& random) { return random_bits(random, 12); }
    static Outcome fitness(const Genome& bits) {
      Outcome outcome{0, {0, 0}};
      for (int i = 0; i < 12; ++i) {
        outcome.fitness += bits[i] * (1 + i * 5 % 12);
        outcome.traits[i / 6] += bits[i];
      }
      return outcome;
    }
  };
  std::map<std::vector<int>, double> best;
  for (int number = 0; number < 4096; ++number) {
    BitString bits(12);
    for (int i = 0; i < 12; ++i) bits[i] = number >> i & 1;
    const Outcome outcome = Halves::fitness(bits);
    double& of_cell = best[{outcome.traits.begin(), outcome.traits.end()}];
    of_cell = std::max(of_cell, outcome.fitness);
  }
  const MapElites<BitString> method{
      .axes = {{0, 7, 7}, {0, 7, 7}},
      .variations = {{0.5, UniformCrossover{}}, {1, BitMutation{0.08}}}};
  const auto result = evolve(Halves{}, method, {.population = 50, .generations = 80, .threads = 1});
  std::map<std::vector<int>, double> found;
  for (const Elite<BitString>& elite : result.archive)
    found[elite.cell] = Halves::fitness(elite.genome).fitness;
  CHECK(found == best);
  CHECK(result.archive.size() == 49);
  double total = 0;
  for (const auto& [cell, fitness] : best) total += fitness;
  CHECK(qd_score(result.archive) == total);
  CHECK_THROWS_WITH(evolve(OneMax{}, method), mentions("2 axes") && mentions("0 traits"));
}

TEST_CASE("In noisy MAP-Elites, poor cells are evaluated in full, and luck does not hold a cell") {
  const MapElites<RealVector> method{{{1, 9, 8}}, NoisyParabolas::variations()};
  const auto result =
      evolve(NoisyParabolas{}, method, {.population = 40, .generations = 40, .trials = 10});
  REQUIRE(result.archive.size() == 8);
  double luck = 0;
  for (const auto& elite : result.archive) {
    // The best of a cell is its lower edge. The first cell takes in all below it too.
    CHECK(
        elite.genome[0] ==
        Approx(elite.cell[0] == 0 ? 0 : 1 + elite.cell[0]).margin(elite.cell[0] == 0 ? 0.5 : 0.1));
    luck += (elite.fitness - NoisyParabolas::truth(elite.genome[0])[0]) / 8;
  }
  CHECK(std::abs(luck) < 0.1);
  for (const auto& elite : result.population) CHECK_FALSE(elite.provisional);
  CHECK(result.history.back().raced_out > 0);
}

TEST_CASE("Lexicase selects as often as going through every order of the cases does") {
  // The last has the best sum, but is best on no case. The first two are equal.
  const std::vector<Objectives> cases{{5, 0, 0, 1}, {5, 0, 0, 1}, {5, 1, 0, 0},
                                      {0, 5, 5, 0}, {0, 5, 0, 5}, {4, 4, 4, 4}};
  std::vector<double> exact(cases.size());
  std::array order{0, 1, 2, 3};
  do {
    const auto in_order = [&](const Objectives& one) {
      return std::array{one[order[0]], one[order[1]], one[order[2]], one[order[3]]};
    };
    const Objectives winner = std::ranges::max(cases, {}, in_order);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (cases[i] == winner) exact[i] += 1.0 / 24 / std::ranges::count(cases, winner);
    }
  } while (std::ranges::next_permutation(order).found);
  const std::vector<double> shares = shares_selected({}, cases);
  for (std::size_t i = 0; i < cases.size(); ++i) CHECK(shares[i] == Approx(exact[i]).margin(0.01));
  CHECK(shares.back() == 0);
}

TEST_CASE("Epsilon-lexicase overlooks differences within the median absolute deviation") {
  // The median is 6, and the deviations from it are 4, 3, 0, 2 and 6, whose median is 3.
  const std::vector<Objectives> cases{{10}, {9}, {6}, {4}, {0}};
  CHECK(shares_selected({}, cases)[0] == Approx(1));
  const std::vector<double> shares = shares_selected({.epsilon = true}, cases);
  CHECK(shares[0] == Approx(0.5).margin(0.01));
  CHECK(shares[0] + shares[1] == Approx(1));
}

TEST_CASE("Lexicase solves a case that selection by the sum gives up") {
  // Each bit is a case. Only the worst genome by its sum passes the last.
  struct Cases : OneMax {
    static Objectives fitness(const Genome& bits) { return {bits.begin(), bits.end()}; }
  };
  BitString generalist(40, 1);
  generalist.back() = 0;
  BitString specialist(40, 0);
  specialist.back() = 1;
  Breeding<BitString> breeding{.select = EliteSelection{}, .variations = {{1, UniformCrossover{}}}};
  breeding.start.assign(199, generalist);
  breeding.start.push_back(specialist);
  const Options options{.population = 200, .generations = 30, .threads = 1, .target = 40};
  CHECK_FALSE(evolve(Cases{}, breeding, options).reached_target);
  breeding.select = Lexicase{};
  CHECK(evolve(Cases{}, breeding, options).reached_target);
  CHECK_THROWS_WITH(evolve(OneMax{}, breeding), mentions("needs objectives"));
}
