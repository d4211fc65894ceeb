#pragma once

#include <vector>

#include "evocard/gp/sums.hpp"
#include "tuning/stored_positions.hpp"

namespace evocard::connect6 {

using Terms = std::vector<gp::WeightedTerm>;

/// Logistic regression of the positions' results. The log of the odds to win is the value of a
/// fixed tree, the `base`, plus a sum of weighted terms.
class Regression {
 public:
  /// The positions must outlive this.
  Regression(const StoredPositions& positions, const gp::Tree& base);

  /// The terms with new weights, after so many steps from weights of zero.
  [[nodiscard]] Terms fitted(Terms terms, int steps) const;

  /// The same, less the terms that the data do not clearly support, and with at most `most`.
  [[nodiscard]] Terms pruned(Terms terms, int steps, std::size_t most) const;

  /// The share of the results' variance that the base and this tree explain.
  [[nodiscard]] double explained(const gp::Tree& tree) const;

 private:
  /// The loss to second order in the terms' weights, about the base.
  struct Quadratic;

  [[nodiscard]] Quadratic quadratic(const Terms& terms) const;
  [[nodiscard]] std::vector<double> slopes(const Terms& terms) const;
  [[nodiscard]] Terms descend(Terms terms, const Quadratic& loss, int steps) const;

  const StoredPositions& positions_;
  std::vector<std::array<float, PositionBlock::capacity>> base_values_;
};

}  // namespace evocard::connect6
