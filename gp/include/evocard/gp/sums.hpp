#pragma once

#include <span>
#include <vector>

#include "evocard/gp/tree.hpp"

// A tree seen as a sum of weighted terms, each of which is any tree.
namespace evocard::gp {

struct WeightedTerm {
  Tree tree;
  double weight = 1;

  bool operator==(const WeightedTerm&) const = default;
};

/// The terms from left to right, with constant factors and signs multiplied out. A tree that is no
/// sum is one term.
std::vector<WeightedTerm> split_sum(const Tree& tree);

/// The sum of the terms, in their order. A weight of 1 or -1 is not written. Without terms it is 0.
Tree join_sum(std::span<const WeightedTerm> terms);

}  // namespace evocard::gp
