#pragma once

#include <span>
#include <vector>

#include "evocard/gp/tree.hpp"

/// Derivatives of a tree by its numeric constants, by reverse-mode automatic differentiation.
/// Custom functions are differentiated numerically. Comparisons and conditions, and values that
/// were limited, count as constant.
namespace evocard::gp {

/// The gradient of the sum over the rows of `weights[row]` times the tree's value, with an element
/// for each constant from left to right. With the derivative of a loss as the weights, it is the
/// gradient of that loss.
std::vector<double> gradient(const PrimitiveSet& primitives, const Tree& tree, Columns columns,
                             std::span<const double> weights);

/// The tree with the constants that give the least squared error from `targets`, as far as that
/// many steps of Levenberg-Marquardt from its own constants get. The error never rises. Return it
/// from a problem's `improved` to have evolution search only for the structure.
Tree fit_constants(const PrimitiveSet& primitives, Tree tree, Columns columns,
                   std::span<const float> targets, int steps = 20);

}  // namespace evocard::gp
