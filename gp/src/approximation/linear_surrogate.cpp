#include "evocard/gp/linear_surrogate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evocard/gp/cholesky.hpp"
#include "evocard/gp/detail/numbers.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp {

double LinearModel::sum(std::size_t output, const Features& features) const {
  const std::vector<double>& weights = weights_[output];
  double total = weights.back();
  for (const auto [index, value] : features) total += weights[index] * value;
  return total;
}

void LinearModel::traits(const Features& features, Traits& traits) const {
  traits.resize(weights_.size() - 1);
  for (std::size_t trait = 0; trait < traits.size(); ++trait)
    traits[trait] = sum(trait + 1, features);
}

LinearSurrogate::LinearSurrogate(int features, std::size_t traits, double ridge)
    : columns_(static_cast<std::size_t>(features) + 1), outputs_(traits + 1), ridge_(ridge) {
  detail::require_within("the number of features", features, 1, max_features);
  if (!std::isfinite(ridge) || ridge <= 0) throw InputError("the ridge must be above 0");
}

std::size_t LinearSurrogate::start_of_output(std::size_t output) const {
  return columns_ * columns_ + output * (columns_ + 1);
}

std::size_t LinearSurrogate::sum_count() const { return start_of_output(outputs_); }

void LinearSurrogate::check(const Features& features) const {
  for (const Feature& feature : features) {
    if (static_cast<std::size_t>(feature.index) >= columns_ - 1)
      throw InputError("a feature has the index {}, but there are {}", feature.index, columns_ - 1);
    if (!std::isfinite(feature.value))
      throw InputError("feature {} is not a finite number", feature.index);
  }
}

void LinearSurrogate::learn(std::span<double> sums, Features features,
                            const Outcome& outcome) const {
  check(features);
  // An outcome of NaN arrives as the lowest number, which would swamp every sum.
  const auto is_extreme = [](double value) { return !(std::abs(value) < 1e30); };
  if (is_extreme(outcome.fitness) || std::ranges::any_of(outcome.traits, is_extreme)) return;
  features.push_back({static_cast<int>(columns_) - 1, 1});
  for (const auto [row, one] : features) {
    for (const auto [column, other] : features) sums[row * columns_ + column] += one * other;
  }
  for (std::size_t output = 0; output < outputs_; ++output) {
    const double target = output == 0 ? outcome.fitness : outcome.traits.at(output - 1);
    const std::span<double> of_output = sums.subspan(start_of_output(output));
    for (const auto [index, value] : features) of_output[index] += value * target;
    of_output[columns_] += target * target;
  }
}

void LinearSurrogate::fit(std::span<const double> sums) {
  const std::span<const double> products = sums.first(columns_ * columns_);
  const double examples = std::max(products.back(), 1.0);
  std::vector<double> precision(products.begin(), products.end());
  for (std::size_t i = 0; i + 1 < columns_; ++i) precision[i * columns_ + i] += ridge_;
  factor_ = cholesky_factor(precision, columns_);
  means_.clear();
  noise_deviations_.clear();
  for (std::size_t output = 0; output < outputs_; ++output) {
    const std::span<const double> moments = sums.subspan(start_of_output(output), columns_);
    means_.push_back(solve_with_factor(factor_, {moments.begin(), moments.end()}));
    const double explained =
        std::inner_product(moments.begin(), moments.end(), means_.back().begin(), 0.0);
    const double squares = sums[start_of_output(output) + columns_];
    noise_deviations_.push_back(std::sqrt(std::max(squares - explained, 0.0) / examples));
  }
}

LinearModel LinearSurrogate::sample(Random& random) const {
  std::vector<std::vector<double>> weights = means_;
  for (std::size_t output = 0; output < outputs_; ++output) {
    // With the precision L L', the solution for L z has the covariance that is its inverse.
    std::vector<double> draws(columns_);
    for (double& draw : draws) draw = random.normal(0, noise_deviations_[output]);
    std::vector<double> mixed(columns_);
    for (std::size_t row = 0; row < columns_; ++row) {
      for (std::size_t column = 0; column <= row; ++column)
        mixed[row] += factor_[row * columns_ + column] * draws[column];
    }
    const std::vector<double> offsets = solve_with_factor(factor_, std::move(mixed));
    for (std::size_t i = 0; i < columns_; ++i) weights[output][i] += offsets[i];
  }
  return LinearModel(std::move(weights));
}

}  // namespace evocard::gp
