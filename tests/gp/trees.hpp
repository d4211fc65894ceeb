#pragma once

#include "evocard/gp/tree_io.hpp"
#include "evocard/gp/tree_operators.hpp"

namespace evocard::testing {

/// Every built-in function, and custom ones of each arity.
inline const gp::PrimitiveSet& every_primitive() {
  using enum gp::Op;
  static const gp::PrimitiveSet primitives =
      gp::PrimitiveSet({"x", "y", "MyHealth"},
                       {add, subtract, multiply, divide, min, max, greater, negate, abs, square,
                        sqrt, log, exp, if_else},
                       gp::Interval{-2, 2})
          .add("inverse", [](float a) { return 1 / a; })
          .add("gap", [](float a, float b) { return a - 2 * b; })
          .add("mix", [](float a, float b, float c) { return a * b - c; });
  return primitives;
}

inline gp::Tree tree_of(std::string_view formula) {
  return gp::parse_formula(every_primitive(), formula);
}

inline std::string formula_of(const gp::Tree& tree) {
  return gp::to_formula(every_primitive(), tree);
}

inline std::vector<gp::Tree> random_trees(std::size_t count) {
  Random random(5);
  std::vector<gp::Tree> trees(count);
  for (gp::Tree& tree : trees) tree = gp::ramped_half_and_half(random, every_primitive(), {}, 2, 7);
  return trees;
}

}  // namespace evocard::testing
