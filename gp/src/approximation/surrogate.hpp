#pragma once

#include <span>

#include "evocard/gp/detail/approximator.hpp"

namespace evocard::gp::detail {

/// An estimate of this credibility stands in for the first round of trials.
inline constexpr double credible = 0.5;

/// What an entry's trials still count for in that generation.
double weight_of(const CacheEntry& entry, int generation);

/// From 0 to 1, which is a full evaluation of the same behaviour in this generation.
double credibility_of(const Behaviour& behaviour, const Cache& cache, int generation,
                      int full_trials);

/// The mean of some real trials.
struct Sample {
  double mean = 0;
  double trials = 0;
};

/// A ridge regression from an individual's choices in the test positions to its fitness. It has a
/// binary feature for each choice that differs from the majority's, an intercept for each
/// generation, and a random effect for what the positions do not show.
class Surrogate {
 public:
  /// The behaviours are those of this generation, and have one length above zero.
  Surrogate(std::span<const Behaviour* const> behaviours, const Cache& cache, int generation,
            int full_trials);

  /// The fitness for each behaviour, given what each has shown so far, which may be nothing.
  std::vector<double> estimate(std::span<const Sample> samples);

 private:
  using Numbers = std::vector<double>;

  struct Row {
    std::vector<std::uint32_t> features;  ///< Indices into `coefficients_`.
    Sample sample = {};
    double target = 0;  ///< The mean, from its generation's median, and within reach of it.
    double weight = 0;
  };
  /// The rows of one generation.
  struct Group {
    std::size_t first;
    std::size_t end;
  };

  void list_features(std::span<const Behaviour* const> behaviours);
  /// Returns the median.
  double set_targets(Group group);
  [[nodiscard]] Numbers sums_of(const Numbers& coefficients) const;
  [[nodiscard]] double intercept_of(Group group, const Numbers& values) const;
  [[nodiscard]] Numbers gradient(const Numbers& errors) const;
  [[nodiscard]] Numbers errors() const;
  void fit();

  double hidden_variance_;
  double ridge_;
  std::vector<Row> rows_;
  std::vector<Group> groups_;  ///< The last is this generation.
  Numbers coefficients_;
};

}  // namespace evocard::gp::detail
