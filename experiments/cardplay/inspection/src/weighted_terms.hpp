#pragma once

#include <cstddef>
#include <vector>

#include "evocard/gp/tree.hpp"

namespace evocard::cardplay::inspection {

/// A subtree that a sum adds, and the signed constant that it is multiplied by.
struct WeightedTerm {
  std::size_t root = 0;
  float weight = 1;
};

bool is_sum(gp::Node node);

/// The subtree at `root` as a sum, from left to right. Anything but a sum is one term.
std::vector<WeightedTerm> weighted_terms(const gp::Tree& tree, std::size_t root);

}  // namespace evocard::cardplay::inspection
