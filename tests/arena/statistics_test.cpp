#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "common/catch.hpp"
#include "evocard/arena/paired_difference.hpp"
#include "evocard/arena/ratings.hpp"
#include "evocard/arena/sprt.hpp"
#include "evocard/support/random.hpp"

using namespace evocard;
using namespace evocard::arena;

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
  CHECK(swept.low == Approx(std::pow(0.025, 1.0 / 50)));
  const Estimate lost = PairedScore{.pairs = {50}}.estimate();
  CHECK(lost.low == 0);
  CHECK(lost.high == Approx(1 - swept.low));
  const Estimate split = PairedScore{.pairs = {0, 0, 50}}.estimate();
  CHECK(split.high == Approx(0.5 + lost.high / 2));
}

TEST_CASE("An interval's width follows the pairs, not the games") {
  const auto margin = [](const PairedScore& score) { return score.estimate().high - 0.5; };
  CHECK(margin({.pairs = {250, 0, 500, 0, 250}}) == Approx(0.98 / std::sqrt(2000)).epsilon(0.02));
  CHECK(margin({.pairs = {500, 0, 0, 0, 500}}) == Approx(0.98 / std::sqrt(1000)).epsilon(0.02));
}

TEST_CASE("95% intervals hold the true score that often, in small and lopsided samples too") {
  const int pairs = GENERATE(1, 2, 3, 5, 10, 20, 40);
  // Every way for pairs to end in 0, 1 and 2 points, so that the coverage is exact.
  std::vector<std::pair<std::array<int, 3>, Estimate>> results;
  for (int lost = 0; lost <= pairs; ++lost) {
    for (int split = 0; lost + split <= pairs; ++split) {
      const int won = pairs - lost - split;
      results.emplace_back(std::array{lost, split, won},
                           PairedScore{.pairs = {lost, 0, split, 0, won}}.estimate());
    }
  }
  std::vector<double> coverages;
  for (int percent = 50; percent < 100; ++percent) {
    const double truth = percent / 100.0;
    // From two games that always agree, through independent ones, to a deal that decides both.
    for (const double splits : {0.0, 0.7 * truth, truth, (1 + truth) / 2, 1.0}) {
      const double split = 2 * (1 - truth) * splits;
      const std::array chances{1 - truth - split / 2, split, truth - split / 2};
      double& coverage = coverages.emplace_back();
      for (const auto& [counts, estimate] : results) {
        double chance = covers(estimate, truth) ? std::tgamma(pairs + 1) : 0;
        for (int at = 0; at < 3; ++at)
          chance *= std::pow(chances[at], counts[at]) / std::tgamma(counts[at] + 1);
        coverage += chance;
      }
    }
  }
  const double mean = std::accumulate(coverages.begin(), coverages.end(), 0.0) / coverages.size();
  CAPTURE(pairs);
  CHECK(std::ranges::min(coverages) > 0.94);
  CHECK(mean > 0.96);
  if (pairs >= 20) CHECK(mean < 0.98);
}

TEST_CASE("The interval of a paired difference holds the true one, and stays open at none") {
  PairedDifference same;
  for (int pair = 0; pair < 50; ++pair) same.add(0, 0);
  same.add(std::nullopt, std::nullopt);
  CHECK(same.games() == 100);
  CHECK(same.estimate().value == 0);
  CHECK(same.estimate().high == Approx(1 - std::pow(0.025, 1.0 / 50)));

  const int pairs = GENERATE(5, 60);
  Random random(7);
  const auto difference = [&] { return random.chance(0.15) ? 1 : (random.chance(0.05) ? -1 : 0); };
  int held = 0;
  for (int trial = 0; trial < 500; ++trial) {
    PairedDifference lead;
    lead.add(difference(), std::nullopt);
    for (int pair = 0; pair < pairs; ++pair) {
      const double first = difference();
      lead.add(first, difference());
    }
    held += covers(lead.estimate(), 0.15 - 0.85 * 0.05);
  }
  CHECK(held >= 470);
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

TEST_CASE("Ratings solve the Bradley-Terry equations") {
  // With the imaginary draw, these are 7.5 points in 9 games: odds of 5 to 1.
  const PairedScore lead{.pairs = {0, 0, 1, 0, 3}};
  const std::vector<Pairing> chain{{0, 1, lead}, {1, 2, lead}};
  const std::vector<Estimate> ratings = elo_ratings(3, chain);
  CHECK(ratings[0].value == Approx(400 * std::log10(5.0)));
  CHECK(ratings[1].value == Approx(0).margin(1e-6));
  CHECK(expected_score(ratings[1].value - ratings[2].value) == Approx(5.0 / 6));
  CHECK_THROWS_WITH(elo_ratings(4, chain), mentions("do not link all the players"));
  CHECK_THROWS_WITH(elo_ratings(2, chain), mentions("not rated"));
}

TEST_CASE("Points that no game can give are refused") {
  const double points = GENERATE(-1.5, 0.3, 2.0, std::nan(""));
  CHECK_THROWS_AS(PairedScore().add(1, points), std::invalid_argument);
  CHECK_THROWS_AS(PairedDifference().add(points, 0), std::invalid_argument);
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
