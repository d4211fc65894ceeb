#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "evocard/gp/problem.hpp"

namespace evocard::gp {

/// One number that describes a genome. Those that are left out are zero, and those that share an
/// index add up.
struct Feature {
  int index;
  double value;
};
using Features = std::vector<Feature>;

/// Predicts a fitness and each trait as weighted sums of the features.
class LinearModel {
 public:
  /// Each vector has a weight for each feature and then an intercept. The first is the fitness's.
  explicit LinearModel(std::vector<std::vector<double>> weights) : weights_(std::move(weights)) {}

  [[nodiscard]] double fitness(const Features& features) const { return sum(0, features); }
  /// Replaces the contents of `traits`.
  void traits(const Features& features, Traits& traits) const;

 private:
  [[nodiscard]] double sum(std::size_t output, const Features& features) const;

  std::vector<std::vector<double>> weights_;
};

/// Bayesian linear regression from features to outcomes. All that it has learnt is in a vector of
/// sums, which the caller keeps so that a checkpoint can hold it.
class LinearSurrogate {
 public:
  static constexpr int max_features = 4000;

  /// `ridge` is the variance of an outcome's noise over the prior variance of a weight. Throws
  /// InputError unless it is positive and the features are within the limit.
  LinearSurrogate(int features, std::size_t traits, double ridge);

  /// The length of the sums, which begin as zeros.
  [[nodiscard]] std::size_t sum_count() const;
  /// Throws InputError for a feature whose index is out of range, or whose value is not finite.
  void check(const Features& features) const;
  void learn(std::span<double> sums, Features features, const Outcome& outcome) const;

  /// Works out the posterior, which the two functions below use.
  void fit(std::span<const double> sums);
  [[nodiscard]] LinearModel mean() const { return LinearModel(means_); }
  /// A model drawn from the posterior. Acting on it is Thompson sampling, which tries out the
  /// features of which little is known.
  [[nodiscard]] LinearModel sample(Random& random) const;

 private:
  // The sums are X'X, then X'y and y'y for each output, where X has a last column of ones.
  [[nodiscard]] std::size_t start_of_output(std::size_t output) const;

  std::size_t columns_;
  std::size_t outputs_;
  double ridge_;
  std::vector<double> factor_;
  std::vector<std::vector<double>> means_;
  std::vector<double> noise_deviations_;
};

}  // namespace evocard::gp
