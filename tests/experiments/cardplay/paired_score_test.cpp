#include <cmath>

#include "common/catch.hpp"
#include "evocard/cardplay/tournament.hpp"

using namespace evocard;
using namespace evocard::cardplay;

namespace {

/// Adds a pair in which, with the chance `luck`, the deal decides both games.
void add_simulated_pair(PairedScore& score, double skill, double luck, Random& random) {
  if (random.chance(luck)) return score.add(1, 0);
  const bool first = random.chance(skill);
  score.add(first ? 1 : 0, random.chance(skill) ? 1 : 0);
}

PairedScore simulated_score(int pairs, double skill, double luck, Random& random) {
  PairedScore score;
  for (int pair = 0; pair < pairs; ++pair) add_simulated_pair(score, skill, luck, random);
  return score;
}

bool covers(const Estimate& estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

double score_for_lead(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

TEST_CASE("A paired score counts pairs and single games from either side") {
  PairedScore score;
  score.add(1, 0.5);
  score.add(std::nullopt, 1);
  score.add(std::nullopt, std::nullopt);
  CHECK(score == PairedScore{{0, 0, 0, 1, 0}, {0, 0, 1}});
  CHECK(score.games() == 3);
  CHECK(score.points() == 2.5);
  CHECK(score.reversed().points() == 0.5);
  CHECK(score.reversed().estimate().low == Approx(1 - score.estimate().high));
}

TEST_CASE("Intervals stay open after a sweep, and when every pair is split") {
  const Estimate swept = PairedScore{.pairs = {0, 0, 0, 0, 50}}.estimate();
  CHECK(swept.high == 1);
  CHECK(swept.low == Approx(std::exp(-1.920729 / 50)));
  const Estimate lost = PairedScore{.pairs = {50}}.estimate();
  CHECK(lost.low == 0);
  CHECK(lost.high == Approx(1 - swept.low));
  const Estimate split = PairedScore{.pairs = {0, 0, 50}}.estimate();
  CHECK(split.high == Approx(0.5 + lost.high / 2));
}

TEST_CASE("An interval's width follows the pairs, not the games") {
  const auto margin = [](const PairedScore& score) { return score.estimate().high - 0.5; };
  CHECK(margin({.pairs = {250, 0, 500, 0, 250}}) == Approx(0.98 / std::sqrt(2000)).epsilon(0.01));
  CHECK(margin({.pairs = {500, 0, 0, 0, 500}}) == Approx(0.98 / std::sqrt(1000)).epsilon(0.01));
}

TEST_CASE("95% intervals hold the true score about 95% of the time") {
  const auto [skill, luck] = GENERATE(table<double, double>({{0.6, 0}, {0.8, 0.6}, {0.9, 0}}));
  Random random(7);
  int held = 0;
  for (int trial = 0; trial < 1000; ++trial)
    held +=
        covers(simulated_score(60, skill, luck, random).estimate(), std::lerp(skill, 0.5, luck));
  CHECK(held == Approx(950).margin(22));
}

TEST_CASE("Ratings' intervals hold the true ratings, in a round robin and a gauntlet") {
  const std::array<double, 4> truth{150, 50, -20, -180};
  const int hosts = GENERATE(1, 3);
  Random random(11);
  int held = 0;
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Pairing> pairings;
    for (int a = 0; a < hosts; ++a) {
      for (int b = a + 1; b < 4; ++b) {
        const double skill = 0.5 + (score_for_lead(truth[a] - truth[b]) - 0.5) / 0.8;
        pairings.push_back({a, b, simulated_score(100, skill, 0.2, random)});
      }
    }
    const std::vector<Estimate> ratings = elo_ratings(truth.size(), pairings);
    for (int agent = 0; agent < 4; ++agent) held += covers(ratings[agent], truth[agent]);
  }
  CHECK(held == Approx(1900).margin(45));
}

TEST_CASE("Clean sweeps give finite ratings in the right order") {
  const PairedScore sweep{.pairs = {0, 0, 0, 0, 100'000}};
  const std::vector<Pairing> pairings{{0, 1, sweep}, {0, 2, sweep}, {1, 2, sweep}};
  const std::vector<Estimate> ratings = elo_ratings(3, pairings);
  CHECK(ratings[0].low > ratings[1].high);
  CHECK(ratings[0].high < 5000);
  CHECK(ratings[1].value == Approx(0).margin(1e-6));
  CHECK(ratings[2].value == Approx(-ratings[0].value));
}

TEST_CASE("The sequential test errs about as often as it says") {
  const Sprt sprt{.elo0 = 0, .elo1 = 100};
  const bool leads = GENERATE(false, true);
  Random random(5);
  int mistakes = 0;
  for (int trial = 0; trial < 400; ++trial) {
    PairedScore score;
    while (sprt.verdict(score) == Sprt::Verdict::open)
      add_simulated_pair(score, score_for_lead(leads ? sprt.elo1 : sprt.elo0), 0, random);
    mistakes += (sprt.verdict(score) == Sprt::Verdict::elo1) != leads;
  }
  CHECK(mistakes == Approx(20).margin(13));
}
