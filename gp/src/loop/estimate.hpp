#pragma once

#include <span>

#include "loop/state.hpp"

namespace evocard::gp {

/// An estimate of this credibility stands in for the first round of trials.
inline constexpr double credible = 0.5;

/// What a record's trials still count for in that generation.
double weight_of(const Record& record, int generation);

/// From 0 to 1, which is a full evaluation of the same behaviour in this generation.
double credibility_of(const Behaviour& behaviour, const Memory& memory, int generation,
                      int full_trials);

/// The mean of some real trials.
struct Measure {
  double mean = 0;
  double trials = 0;
};

/// Lets individuals that choose alike share their evidence. A fitness is taken to be its
/// generation's level, plus a worth for each departure from the usual choice on a probe, plus a
/// part that the probes do not show. The worths are fitted by ridge regression.
class Estimator {
 public:
  /// The behaviours are those of this generation, and have one length above zero.
  Estimator(std::span<const Behaviour* const> behaviours, const Memory& memory, int generation,
            int full_trials);

  /// The fitness for each behaviour, given what each has shown so far, which may be nothing.
  std::vector<double> estimate(std::span<const Measure> measures);

 private:
  using Numbers = std::vector<double>;

  struct Row {
    std::vector<std::uint32_t> departures;  ///< Indices into `worths_`.
    Measure measure = {};
    double target = 0;  ///< The mean, from its generation's median, and within reach of it.
    double weight = 0;
  };
  /// The rows of one generation.
  struct Group {
    std::size_t first;
    std::size_t end;
  };

  void list_departures(std::span<const Behaviour* const> behaviours);
  /// Returns the median.
  double set_targets(Group group);
  [[nodiscard]] Numbers sums_of(const Numbers& worths) const;
  [[nodiscard]] double level_of(Group group, const Numbers& values) const;
  [[nodiscard]] Numbers pull_on_worths(const Numbers& errors) const;
  [[nodiscard]] Numbers errors() const;
  void fit();

  double hidden_variance_;
  double ridge_;
  std::vector<Row> rows_;
  std::vector<Group> groups_;  ///< The last is this generation.
  Numbers worths_;
};

}  // namespace evocard::gp
