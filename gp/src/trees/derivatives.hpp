#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "evocard/gp/tree.hpp"

namespace evocard::gp {

/// A tree's values and its derivatives by each numeric constant, for a block of rows at a time.
class Derivatives {
 public:
  static constexpr std::size_t block_rows = 64;

  /// Both must outlive it. The tree's constants may change between calls of `compute`.
  Derivatives(const PrimitiveSet& primitives, const Tree& tree);

  /// Where the constants are in the tree.
  [[nodiscard]] const std::vector<std::size_t>& constants() const { return constants_; }

  /// Works on up to `block_rows` rows from `first`.
  void compute(Columns columns, std::size_t first, std::size_t rows);
  [[nodiscard]] float value(std::size_t row) const {
    return values_[(tree_.size() - 1) * block_rows + row];
  }
  [[nodiscard]] double by_constant(std::size_t constant, std::size_t row) const {
    return adjoints_[constants_[constant] * block_rows + row];
  }

 private:
  using Block = std::array<float, block_rows>;

  float* values_of(std::size_t node) { return &values_[node * block_rows]; }
  void apply(std::size_t node, float* results);
  void pass_down(std::size_t node, std::size_t rows);
  void pass_down_custom(std::size_t node, std::size_t rows);

  const PrimitiveSet& primitives_;
  const Tree& tree_;
  std::vector<std::size_t> constants_;
  std::vector<std::vector<std::size_t>> arguments_;  ///< Of each node.
  std::vector<float> values_;                        ///< A block for each node.
  std::vector<double> adjoints_;                     ///< The root's derivative by each of those.
};

}  // namespace evocard::gp
