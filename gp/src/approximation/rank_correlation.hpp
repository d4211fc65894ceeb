#pragma once

#include <optional>
#include <span>

namespace evocard::gp::detail {

/// Spearman's correlation, if there are at least three pairs and neither side is constant.
std::optional<double> rank_correlation(std::span<const double> a, std::span<const double> b);

}  // namespace evocard::gp::detail
