#include "evocard/gp/fit_constants.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "evocard/gp/cholesky.hpp"
#include "trees/derivatives.hpp"

namespace evocard::gp {
namespace {

/// Calls `visit` with each row's number, and its place in the block that `derivatives` then holds.
void for_each_row(Derivatives& derivatives, Columns columns, std::size_t rows, const auto& visit) {
  if (rows > columns.stride) throw std::invalid_argument("more rows than the stride");
  for (std::size_t first = 0; first < rows; first += Derivatives::block_rows) {
    const std::size_t count = std::min(rows - first, Derivatives::block_rows);
    derivatives.compute(columns, first, count);
    for (std::size_t place = 0; place < count; ++place) visit(first + place, place);
  }
}

double squared_error(const PrimitiveSet& primitives, const Tree& tree, Columns columns,
                     std::span<const float> targets) {
  std::vector<float> values(targets.size());
  evaluate(primitives, tree, columns, values);
  double sum = 0;
  for (std::size_t row = 0; row < targets.size(); ++row) {
    const double error = double{targets[row]} - values[row];
    sum += error * error;
  }
  return sum;
}

/// With J the Jacobian and e the errors: the lower triangle of J'J, and J'e.
struct NormalEquations {
  NormalEquations(Derivatives& derivatives, Columns columns, std::span<const float> targets)
      : size(derivatives.constants().size()), matrix(size * size), right_side(size) {
    for_each_row(derivatives, columns, targets.size(), [&](std::size_t row, std::size_t place) {
      const double error = double{targets[row]} - derivatives.value(place);
      for (std::size_t i = 0; i < size; ++i) {
        const double slope = derivatives.by_constant(i, place);
        right_side[i] += slope * error;
        for (std::size_t j = 0; j <= i; ++j)
          matrix[i * size + j] += slope * derivatives.by_constant(j, place);
      }
    });
  }

  /// Marquardt's damping scales the diagonal, so the step does not depend on the constants' units.
  [[nodiscard]] std::vector<double> step(double damping) const {
    std::vector<double> damped = matrix;
    for (std::size_t i = 0; i < size; ++i) damped[i * size + i] *= 1 + damping;
    return solve_with_factor(cholesky_factor(damped, size), right_side);
  }

  std::size_t size;
  std::vector<double> matrix;
  std::vector<double> right_side;
};

Tree with_constants_moved(Tree tree, std::span<const std::size_t> constants,
                          std::span<const double> step) {
  for (std::size_t i = 0; i < constants.size(); ++i) {
    const double moved = tree[constants[i]].value + step[i];
    if (std::abs(moved) <= largest_value) tree[constants[i]].value = static_cast<float>(moved);
  }
  return tree;
}

}  // namespace

std::vector<double> gradient(const PrimitiveSet& primitives, const Tree& tree, Columns columns,
                             std::span<const double> weights) {
  Derivatives derivatives(primitives, tree);
  std::vector<double> sums(derivatives.constants().size());
  for_each_row(derivatives, columns, weights.size(), [&](std::size_t row, std::size_t place) {
    for (std::size_t i = 0; i < sums.size(); ++i)
      sums[i] += weights[row] * derivatives.by_constant(i, place);
  });
  return sums;
}

Tree fit_constants(const PrimitiveSet& primitives, Tree tree, Columns columns,
                   std::span<const float> targets, int steps) {
  constexpr double most_damping = 1e6;
  constexpr double negligible_gain = 1e-6;
  Derivatives derivatives(primitives, tree);
  if (derivatives.constants().empty()) return tree;
  double error = squared_error(primitives, tree, columns, targets);
  for (double damping = 1e-3; steps > 0; --steps) {
    const NormalEquations equations(derivatives, columns, targets);
    const double before = error;
    while (damping < most_damping && !(error < before)) {
      Tree moved = with_constants_moved(tree, derivatives.constants(), equations.step(damping));
      if (moved == tree) break;
      const double new_error = squared_error(primitives, moved, columns, targets);
      damping *= new_error < error ? 0.1 : 10;
      if (new_error < error) std::tie(tree, error) = std::pair(std::move(moved), new_error);
    }
    if (!(before - error > negligible_gain * before)) break;
  }
  return tree;
}

}  // namespace evocard::gp
