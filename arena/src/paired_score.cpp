#include "evocard/arena/paired_score.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>

#include <fmt/core.h>

#include "evocard/arena/paired_difference.hpp"

namespace evocard::arena {
namespace {

/// The sum of `term(points, games)` over all pairs and single games. Each of their two tables
/// counts evenly spaced results, from no points to one a game.
double sum_over_samples(const auto& samples, const auto& term) {
  double sum = 0;
  const auto add = [&](const auto& counts, int games) {
    const double step = games / (std::ssize(counts) - 1.0);
    for (int index = 0; index < std::ssize(counts); ++index) {
      if (counts[index] > 0) sum += counts[index] * term(index * step, games);
    }
  };
  add(samples.pairs, 2);
  add(samples.singles, 1);
  return sum;
}

long games_in(const auto& samples) {
  return std::lround(sum_over_samples(samples, [](double, double games) { return games; }));
}

double points_in(const auto& samples) {
  return sum_over_samples(samples, [](double points, int) { return points; });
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

// The likeliest distribution of pairs with a given mean divides each observed share by
// 1 + tilt * (points - expected points). At either end of the tilt's range the rest goes to pairs
// that were lost or won twice, seen or not, which keeps an interval open after a clean sweep.
double log_likelihood_of(const auto& samples, double score) {
  const double tilt = bisect(-0.5 / (1 - score), 0.5 / score, [&](double tried) {
    return 0 < sum_over_samples(samples, [&](double points, int games) {
             const double surplus = points - games * score;
             return surplus / (1 + tried * surplus);
           });
  });
  return -sum_over_samples(samples, [&](double points, int games) {
    return std::log1p(tilt * (points - games * score));
  });
}

/// How far the log-likelihood may fall at an end of an interval, if `beyond` of `all` the samples
/// lie on that side of the mean. The chi-squared limit holds only for many. With none beyond, this
/// gives the exact limit of Clopper and Pearson; the way between was fitted to exact coverages.
double likelihood_drop(double beyond, double all) {
  constexpr double half_chi_squared_95 = 1.920729;
  constexpr double log_40 = 3.688879;
  const double scarcity = std::max(std::pow(beyond + 1, -2.0 / 3), 12 / (all + 20));
  return std::lerp(half_chi_squared_95, log_40, scarcity);
}

Estimate estimate_from(const auto& samples) {
  if (games_in(samples) == 0) return {0.5, 0, 1};
  const double score = points_in(samples) / games_in(samples);
  const double all = sum_over_samples(samples, [](double, int) { return 1.0; });
  const auto limit_towards = [&](double end) {
    if (score == end) return end;
    const double beyond = sum_over_samples(samples, [&](double points, int games) {
      return (points / games - score) * (end - score) > 0 ? 1.0 : 0.0;
    });
    const double drop = likelihood_drop(beyond, all);
    return bisect(score, end,
                  [&](double tried) { return log_likelihood_of(samples, tried) > -drop; });
  };
  return {score, limit_towards(0), limit_towards(1)};
}

/// Points index the tables of counts, so no other value may pass.
void require_half_points(std::optional<double> points, double least) {
  // NaN fails the last comparison.
  if (points && (*points < least || *points > 1 || 2 * *points != std::round(2 * *points))) {
    throw std::invalid_argument(
        fmt::format("a game gave {} points, not a multiple of 0.5 from {} to 1", *points, least));
  }
}

}  // namespace

void PairedScore::add(std::optional<double> first, std::optional<double> second) {
  for (const std::optional<double> points : {first, second}) require_half_points(points, 0);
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

long PairedScore::games() const { return games_in(*this); }

double PairedScore::points() const { return points_in(*this); }

double PairedScore::squared_error(double score) const {
  return sum_over_samples(
      *this, [&](double points, int games) { return std::pow(points - games * score, 2); });
}

double PairedScore::log_likelihood(double score) const { return log_likelihood_of(*this, score); }

Estimate PairedScore::estimate() const { return estimate_from(*this); }

std::string score_text(const PairedScore& score) {
  if (score.games() == 0) return "     -";
  const auto [value, low, high] = score.estimate();
  return fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * value, 100 * low, 100 * high);
}

void PairedDifference::add(std::optional<double> first, std::optional<double> second) {
  for (const std::optional<double> points : {first, second}) require_half_points(points, -1);
  const double sum = first.value_or(0) + second.value_or(0);
  if (first && second) {
    ++pairs[static_cast<std::size_t>(2 * (sum + 2))];
  } else if (first || second) {
    ++singles[static_cast<std::size_t>(2 * (sum + 1))];
  }
}

long PairedDifference::games() const { return games_in(*this); }

Estimate PairedDifference::estimate() const {
  const auto [value, low, high] = estimate_from(*this);
  return {2 * value - 1, 2 * low - 1, 2 * high - 1};
}

}  // namespace evocard::arena
