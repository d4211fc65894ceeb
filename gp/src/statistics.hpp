#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace evocard::gp {

/// Indices from the greatest value to the least. Equal values keep their order.
std::vector<std::size_t> best_first(std::span<const double> values);

/// Spearman's correlation, if there are at least three pairs and neither side is constant.
std::optional<double> rank_correlation(std::span<const double> a, std::span<const double> b);

}  // namespace evocard::gp
