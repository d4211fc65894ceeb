#pragma once

#include <string_view>

#include "evocard/gp/breeding.hpp"
#include "evocard/gp/tree.hpp"

/// A tree that is well typed and within its limits is still so after any of these. New constants
/// have three significant digits, so that formulas read well.
namespace evocard::gp {

/// Koza's initialisation: a depth from the range, then with equal chance a full tree or one whose
/// branches may end early.
Tree ramped_half_and_half(Random& random, const PrimitiveSet& primitives, TreeLimits limits = {},
                          int least_depth = 2, int most_depth = 5);

/// Swaps two subtrees of one type, whose roots are functions nine times in ten.
struct SubtreeCrossover {
  static constexpr std::string_view name = "subtree crossover";
  TreeLimits limits = {};
  void operator()(Random& random, Tree& a, Tree& b) const;
};

/// Replaces a subtree by a small random one.
struct SubtreeMutation {
  static constexpr std::string_view name = "subtree mutation";
  PrimitiveSet primitives;
  TreeLimits limits = {};
  void operator()(Random& random, Tree& tree) const;
};

/// Replaces a node by another of the same signature.
struct PointMutation {
  static constexpr std::string_view name = "point mutation";
  PrimitiveSet primitives;
  void operator()(Random& random, Tree& tree) const;
};

/// Moves one constant by a normal step, in proportion to its size.
struct ConstantMutation {
  static constexpr std::string_view name = "constant mutation";
  double deviation = 0.5;
  void operator()(Random& random, Tree& tree) const;
};

/// Replaces a function by one of its arguments, which drops a term.
struct HoistMutation {
  static constexpr std::string_view name = "hoist mutation";
  void operator()(Random& random, Tree& tree) const;
};

/// Replaces a subtree s by f(s, term). Most often that is `s + c * x` at the top of the tree, since
/// good policies tend to be sums of weighted terms.
struct InsertMutation {
  static constexpr std::string_view name = "insert mutation";
  PrimitiveSet primitives;
  TreeLimits limits = {};
  void operator()(Random& random, Tree& tree) const;
};

/// Tournaments, elites and all the operators above, at rates that suit most problems.
Breeding<Tree> tree_breeding(const PrimitiveSet& primitives, TreeLimits limits = {});

}  // namespace evocard::gp
