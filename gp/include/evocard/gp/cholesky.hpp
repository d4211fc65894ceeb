#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Plain loops keep the order of every sum the same on all processors, which a library's vector
// kernels would not.
namespace evocard::gp {

/// The lower triangular L for which L L' is the n by n matrix. Only its lower triangle is read.
std::vector<double> cholesky_factor(std::span<const double> matrix, std::size_t n);

/// The x for which L L' x is `values`.
std::vector<double> solve_with_factor(std::span<const double> factor, std::vector<double> values);

}  // namespace evocard::gp
