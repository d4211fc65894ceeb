#pragma once

#include "evocard/gp/tree.hpp"

namespace evocard::gp {

/// Nothing for a leaf, a custom function, or a number that is no Op.
std::optional<int> built_in_arity(Op op);

/// The constants that mutation and fitting may change.
inline bool is_numeric_constant(Node node) {
  return node.op == Op::constant && node.type == Type::number;
}

bool fits(const Tree& tree, TreeLimits limits);

/// Whether untrusted nodes make one tree of known functions, within `largest_tree`.
bool is_well_formed(const Tree& tree);

/// The roots of a function's arguments, in order.
std::vector<std::size_t> argument_roots(const Tree& tree, std::size_t function);

}  // namespace evocard::gp
