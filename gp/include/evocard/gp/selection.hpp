#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "evocard/gp/problem.hpp"

/// Parent selection. Each operator returns `count` indices into the population.
namespace evocard::gp {

/// The best of `size` drawn at random.
struct Tournament {
  int size = 3;
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// In proportion to the score, counted from the lowest if any is negative.
struct Roulette {
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// Linear in rank: the best is picked `pressure` (1 to 2) times as often as the median.
struct RankSelection {
  double pressure = 1.8;
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// Evenly among the best `share` of the population.
struct EliteSelection {
  double share = 0.5;
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// Lexicase selection, for problems that give one objective for each test case. For every parent it
/// takes the cases in a new random order, and keeps only the candidates that are best on each.
struct Lexicase {
  /// Makes it epsilon-lexicase, for continuous errors: a candidate also stays if it is within the
  /// population's median absolute deviation on that case of the best candidate.
  bool epsilon = false;
  std::vector<std::size_t> operator()(Random& random, std::span<const Objectives> cases,
                                      std::size_t count) const;
};

/// Holds any of these, or a callable of the same form that takes either scores or objectives.
struct Selection {
  template <class Value>
  using By = std::function<std::vector<std::size_t>(Random&, std::span<const Value>, std::size_t)>;

  template <class Operator>
    requires std::constructible_from<By<double>, Operator> ||
             std::constructible_from<By<Objectives>, Operator>
  Selection(Operator select) {
    if constexpr (std::constructible_from<By<double>, Operator>) {
      by_score = std::move(select);
    } else {
      by_objectives = std::move(select);
    }
  }

  By<double> by_score;
  By<Objectives> by_objectives;
};

}  // namespace evocard::gp
