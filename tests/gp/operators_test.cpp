#include <array>
#include <numeric>

#include "common/catch.hpp"
#include "evocard/gp/breeding.hpp"

using namespace evocard;
using namespace evocard::gp;

namespace {

void check_shares(const Selection& select, const std::vector<double>& scores,
                  const std::vector<double>& expected) {
  Random random(1);
  const std::vector<std::size_t> picks = select.by_score(random, scores, 20000);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    CHECK(std::ranges::count(picks, i) / 20000.0 == Approx(expected[i]).margin(0.012));
  }
}

}  // namespace

TEST_CASE("Each selection picks with the chances that define it") {
  check_shares(Roulette{}, {1, 3, 0, 4}, {0.125, 0.375, 0, 0.5});
  check_shares(Roulette{}, {-3, -2, 0}, {0, 0.25, 0.75});
  check_shares(Roulette{}, {0, 0}, {0.5, 0.5});
  check_shares(Tournament{2}, {5, 9, 1}, {3 / 9.0, 5 / 9.0, 1 / 9.0});
  check_shares(RankSelection{1.5}, {5, 900, 1}, {1 / 3.0, 1.5 / 3, 0.5 / 3});
  check_shares(EliteSelection{0.5}, {4, 1, 3, 2}, {0.5, 0, 0.5, 0});
}

TEST_CASE("One-point crossover swaps tails between genes") {
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    BitString zeros(10, 0);
    BitString ones(10, 1);
    OnePointCrossover{2}(random, zeros, ones);
    const auto cut = std::ranges::count(zeros, 0);
    CHECK(std::ranges::is_sorted(zeros));
    CHECK((cut % 2 == 0 && cut > 0 && cut < 10 && std::ranges::count(ones, 1) == cut));
  }
}

TEST_CASE("Uniform crossover and bit mutation change their share of the bits") {
  Random random(1);
  BitString zeros(4000, 0);
  BitString ones(4000, 1);
  UniformCrossover{}(random, zeros, ones);
  CHECK(std::ranges::count(zeros, 1) == std::ranges::count(ones, 0));
  CHECK(std::ranges::count(zeros, 1) == Approx(2000).margin(100));
  BitString bits(4000, 0);
  BitMutation{0.1}(random, bits);
  CHECK(std::ranges::count(bits, 1) == Approx(400).margin(60));
}

TEST_CASE("Inversion reverses one substring") {
  Random random(1);
  const RealVector rising{0, 1, 2, 3, 4, 5};
  for (int round = 0; round < 20; ++round) {
    RealVector genes = rising;
    InversionMutation{}(random, genes);
    const auto first = std::ranges::mismatch(genes, rising).in1;
    REQUIRE(first != genes.end());
    std::reverse(first, genes.begin() + static_cast<int>(*first) + 1);
    CHECK(genes == rising);
  }
}

TEST_CASE("Logic mutation leaves both values at every locus") {
  Random random(1);
  BitString a{0, 0, 1, 1};
  BitString b{0, 1, 0, 1};
  LogicMutation{}(random, a, b);
  CHECK(bits_to_number(a, 0, 4) == 0b0110);
  CHECK(bits_to_number(b, 0, 4) == 0b1001);
}

TEST_CASE("SBX keeps the parents' mean, and real operators keep their bounds") {
  Random random(1);
  RealVector a{0.2};
  RealVector b{0.6};
  SbxCrossover{}(random, a, b);
  CHECK((a[0] != 0.2 && a[0] != 0.6));
  CHECK(a[0] + b[0] == Approx(0.8));
  const Bounds bounds{{0, 1}};
  for (int round = 0; round < 100; ++round) {
    GaussianMutation{bounds, 1}(random, a);
    CHECK((a[0] >= 0 && a[0] <= 1));
    SbxCrossover{bounds, 0}(random, a, b);
    CHECK((b[0] >= 0 && b[0] <= 1));
  }
}

TEST_CASE("A multiscale mutation takes steps of every size, in each gene's unit") {
  Random random(1);
  const MultiscaleMutation mutation{.deviation = {1e-6, 1},
                                    .units = [](const RealVector&) { return RealVector{1, 0}; }};
  int short_steps = 0;
  for (int draw = 0; draw < 1000; ++draw) {
    RealVector genes{0, 5};
    mutation(random, genes);
    REQUIRE(genes[1] == 5);
    short_steps += std::abs(genes[0]) < 1e-3 ? 1 : 0;
  }
  // Half of the deviations are below 1e-3, and a normal step is on average 0.53 of its deviation,
  // by the geometric mean. That adds log(1 / 0.53) / log(1e6), or 4.6%.
  CHECK(short_steps == Approx(546).margin(50));
  RealVector genes{0};
  CHECK_THROWS_WITH((MultiscaleMutation{.deviation = {0, 1}}(random, genes)), mentions("positive"));
}

TEST_CASE("Novelty is the mean distance to the nearest others, and its archive is bounded") {
  Random random(1);
  Archive archive{{9}};
  const Novelty novelty{.neighbours = 2, .archived_per_generation = 2, .archive_limit = 2};
  CHECK(novelty.of_traits(random, std::vector<Traits>{{0}, {1}, {7}}, archive) ==
        std::vector{4.0, 3.5, 4.0});
  CHECK(archive.size() == 2);
}

TEST_CASE("Novelty among many points, some equal, is what comparing all pairs gives") {
  Random random(2);
  std::vector<Traits> traits(300, Traits(GENERATE(1, 2, 5)));
  for (Traits& point : traits) {
    for (double& value : point) value = random.below(9) * 0.3;
  }
  Archive archive;
  const std::vector<double> novelty = Novelty{.neighbours = 40}.of_traits(random, traits, archive);
  for (std::size_t own = 0; own < traits.size(); ++own) {
    std::vector<double> distances;
    for (const Traits& other : traits) {
      double sum = 0;
      for (std::size_t i = 0; i < other.size(); ++i) sum += std::pow(other[i] - traits[own][i], 2);
      distances.push_back(std::sqrt(sum));
    }
    std::ranges::sort(distances);
    double mean = 0;
    for (int rank = 1; rank <= 40; ++rank) mean += distances[rank] / 40;
    REQUIRE(novelty[own] == Approx(mean));
  }
}
