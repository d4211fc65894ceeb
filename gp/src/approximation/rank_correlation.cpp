#include "approximation/rank_correlation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evocard/gp/detail/numbers.hpp"

namespace evocard::gp::detail {
namespace {

/// Ranks counted from the middle one. Equal values share their mean rank.
std::vector<double> centred_ranks(std::span<const double> values) {
  const std::vector<std::size_t> order = best_first(values);
  std::vector<double> ranks(values.size());
  for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
    for (++end; end < order.size() && values[order[end]] == values[order[first]];) ++end;
    const double rank = (static_cast<double>(first + end) - static_cast<double>(order.size())) / 2;
    for (std::size_t i = first; i < end; ++i) ranks[order[i]] = rank;
  }
  return ranks;
}

double dot_product(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

std::optional<double> rank_correlation(std::span<const double> a, std::span<const double> b) {
  const std::vector<double> x = centred_ranks(a);
  const std::vector<double> y = centred_ranks(b);
  const double spread = std::sqrt(dot_product(x, x) * dot_product(y, y));
  if (a.size() < 3 || spread == 0) return std::nullopt;
  return dot_product(x, y) / spread;
}

}  // namespace evocard::gp::detail
