#pragma once

#include "evocard/gp/tree.hpp"

namespace evocard::gp {

bool fits(const Tree& tree, TreeLimits limits);

/// Whether untrusted nodes make one tree of known functions, within `largest_tree`.
bool is_well_formed(const Tree& tree);

/// The roots of a function's arguments, in order.
std::vector<std::size_t> argument_roots(const Tree& tree, std::size_t function);

}  // namespace evocard::gp
