#include "trees/derivatives.hpp"

#include <algorithm>
#include <cmath>

#include "trees/interpreter.hpp"
#include "trees/shape.hpp"

namespace evocard::gp {
namespace {

/// A built-in function's derivative by each argument, where it gave `value` for `a` and `b`.
std::array<double, 3> partials(Op op, double a, double b, double value) {
  const double sign = a < 0 ? -1 : 1;
  switch (op) {
    case Op::add: return {1, 1};
    case Op::subtract: return {1, -1};
    case Op::multiply: return {b, a};
    case Op::divide:
      if (std::abs(b) < lanes::least_divisor) break;
      return {1 / b, -value / b};
    case Op::min:
    case Op::max: return {value == a ? 1.0 : 0.0, value == a ? 0.0 : 1.0};
    case Op::negate: return {-1};
    case Op::abs: return {sign};
    case Op::square: return {2 * a};
    case Op::sqrt: return {value == 0 ? 0 : sign / (2 * value)};
    case Op::log: return {std::abs(a) < lanes::least_log_argument ? 0 : 1 / a};
    case Op::exp: return {value};
    case Op::if_else: return {0, a > 0 ? 1.0 : 0.0, a > 0 ? 0.0 : 1.0};
    case Op::greater:
    case Op::logical_and:
    case Op::logical_or:
    case Op::logical_not:
    case Op::constant:
    case Op::variable:
    case Op::custom: break;
  }
  return {};
}

}  // namespace

Derivatives::Derivatives(const PrimitiveSet& primitives, const Tree& tree)
    : primitives_(primitives),
      tree_(tree),
      values_(tree.size() * block_rows),
      adjoints_(values_.size()) {
  if (!is_well_formed(tree)) refuse_tree();
  for (std::size_t node = 0; node < tree.size(); ++node) {
    arguments_.push_back(argument_roots(tree, node));
    if (is_numeric_constant(tree[node])) constants_.push_back(node);
    if (tree[node].op == Op::variable && tree[node].index >= primitives.variables().size())
      refuse_tree();
  }
}

void Derivatives::compute(Columns columns, std::size_t first, std::size_t rows) {
  for (std::size_t node = 0; node < tree_.size(); ++node) {
    if (tree_[node].op == Op::variable) {
      std::copy_n(columns.data + tree_[node].index * columns.stride + first, rows, values_of(node));
    } else {
      apply(node, values_of(node));
    }
  }
  std::fill(adjoints_.end() - block_rows, adjoints_.end(), 1);
  for (std::size_t node = tree_.size(); node-- > 0;) {
    if (tree_[node].op == Op::custom) {
      pass_down_custom(node, rows);
    } else if (tree_[node].arity > 0) {
      pass_down(node, rows);
    }
  }
}

/// The interpreter does the work, with the nodes' blocks as its variables, so the values are
/// exactly those of `evaluate`.
void Derivatives::apply(std::size_t node, float* results) {
  std::array<Node, 4> step{};
  const std::size_t arity = arguments_[node].size();
  std::ranges::transform(arguments_[node], step.begin(), variable_node);
  step[arity] = tree_[node];
  interpret_batch({.primitives = &primitives_,
                   .first = step.data(),
                   .last = step.data() + arity + 1,
                   .variables = tree_.size(),
                   .columns = {values_.data(), block_rows},
                   .results = results,
                   .rows = block_rows,
                   .limit = largest_value});
}

void Derivatives::pass_down(std::size_t node, std::size_t rows) {
  const std::vector<std::size_t>& arguments = arguments_[node];
  for (std::size_t row = 0; row < rows; ++row) {
    const float result = values_of(node)[row];
    const double adjoint =
        std::abs(result) < largest_value ? adjoints_[node * block_rows + row] : 0;
    const std::array<double, 3> by_argument =
        partials(tree_[node].op, values_of(arguments.front())[row],
                 values_of(arguments.back())[row], result);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      adjoints_[arguments[i] * block_rows + row] = adjoint * by_argument[i];
    }
  }
}

/// Central differences, with about the step that balances rounding and curvature in floats.
void Derivatives::pass_down_custom(std::size_t node, std::size_t rows) {
  for (const std::size_t argument : arguments_[node]) {
    float* const inputs = values_of(argument);
    Block centre{};
    std::copy_n(inputs, block_rows, centre.begin());
    const auto step = [&](std::size_t row) {
      return 0x1p-8F * std::max(std::abs(centre[row]), 1.0F);
    };
    std::array<Block, 2> results{};
    for (const int side : {0, 1}) {
      for (std::size_t row = 0; row < rows; ++row) {
        inputs[row] = centre[row] + (side == 0 ? -step(row) : step(row));
      }
      apply(node, results[side].data());
    }
    std::ranges::copy(centre, inputs);
    for (std::size_t row = 0; row < rows; ++row) {
      const double slope = (double{results[1][row]} - results[0][row]) / (2 * step(row));
      adjoints_[argument * block_rows + row] =
          tree_[argument].type == Type::number ? adjoints_[node * block_rows + row] * slope : 0;
    }
  }
}

}  // namespace evocard::gp
