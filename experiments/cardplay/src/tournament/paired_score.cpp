#include "evocard/cardplay/paired_score.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace evocard::cardplay {
namespace {

/// The sum of `term(points, games)` over all pairs and single games.
double sum_over_samples(const PairedScore& score, const auto& term) {
  double sum = 0;
  const auto add = [&](const auto& counts, int games) {
    for (int halves = 0; halves <= 2 * games; ++halves) {
      if (counts[halves] > 0) sum += counts[halves] * term(halves / 2.0, games);
    }
  };
  add(score.pairs, 2);
  add(score.singles, 1);
  return sum;
}

/// The last point on the way from `inside` to `outside` at which `holds` is true.
double bisect(double inside, double outside, const auto& holds) {
  constexpr int steps = 40;
  for (int step = 0; step < steps; ++step) {
    const double middle = (inside + outside) / 2;
    (holds(middle) ? inside : outside) = middle;
  }
  return inside;
}

}  // namespace

void PairedScore::add(std::optional<double> first, std::optional<double> second) {
  const auto halves = static_cast<std::size_t>(2 * (first.value_or(0) + second.value_or(0)));
  if (first && second) {
    ++pairs[halves];
  } else if (first || second) {
    ++singles[halves];
  }
}

PairedScore& PairedScore::operator+=(const PairedScore& more) {
  std::ranges::transform(pairs, more.pairs, pairs.begin(), std::plus());
  std::ranges::transform(singles, more.singles, singles.begin(), std::plus());
  return *this;
}

PairedScore PairedScore::reversed() const {
  PairedScore other = *this;
  std::ranges::reverse(other.pairs);
  std::ranges::reverse(other.singles);
  return other;
}

long PairedScore::games() const {
  return std::lround(sum_over_samples(*this, [](double, double games) { return games; }));
}

double PairedScore::points() const {
  return sum_over_samples(*this, [](double points, int) { return points; });
}

double PairedScore::squared_error(double score) const {
  return sum_over_samples(
      *this, [&](double points, int games) { return std::pow(points - games * score, 2); });
}

// The likeliest distribution of pairs with a given mean divides each observed share by
// 1 + tilt * (points - expected points). At either end of the tilt's range the rest goes to pairs
// that were lost or won twice, seen or not, which keeps an interval open after a clean sweep.
double PairedScore::log_likelihood(double score) const {
  const double tilt = bisect(-0.5 / (1 - score), 0.5 / score, [&](double tried) {
    return 0 < sum_over_samples(*this, [&](double points, int games) {
             const double surplus = points - games * score;
             return surplus / (1 + tried * surplus);
           });
  });
  return -sum_over_samples(
      *this, [&](double points, int games) { return std::log1p(tilt * (points - games * score)); });
}

Estimate PairedScore::estimate() const {
  if (games() == 0) return {0.5, 0, 1};
  constexpr double half_chi_squared_95 = 1.920729;
  const double score = points() / games();
  const auto limit_towards = [&](double end) {
    if (score == end) return end;
    return bisect(score, end,
                  [&](double tried) { return log_likelihood(tried) > -half_chi_squared_95; });
  };
  return {score, limit_towards(0), limit_towards(1)};
}

}  // namespace evocard::cardplay
