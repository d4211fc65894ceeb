#include "evocard/gp/selection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evocard/gp/detail/numbers.hpp"

namespace evocard::gp {
namespace {

std::vector<std::size_t> spin_wheel(Random& random, std::vector<double> weights,
                                    std::size_t count) {
  std::partial_sum(weights.begin(), weights.end(), weights.begin());
  const double total = weights.back();
  std::vector<std::size_t> picks(count);
  for (std::size_t& pick : picks) {
    pick = total > 0 && std::isfinite(total)
               ? std::upper_bound(weights.begin(), weights.end() - 1, random.uniform(0, total)) -
                     weights.begin()
               : random.below(weights.size());
  }
  return picks;
}

}  // namespace

std::vector<std::size_t> Tournament::operator()(Random& random, std::span<const double> scores,
                                                std::size_t count) const {
  std::vector<std::size_t> picks(count);
  for (std::size_t& winner : picks) {
    winner = random.below(scores.size());
    for (int entrant = 1; entrant < size; ++entrant) {
      const std::size_t rival = random.below(scores.size());
      if (scores[rival] > scores[winner]) winner = rival;
    }
  }
  return picks;
}

std::vector<std::size_t> Roulette::operator()(Random& random, std::span<const double> scores,
                                              std::size_t count) const {
  const double floor = std::min(0.0, std::ranges::min(scores));
  std::vector<double> weights(scores.begin(), scores.end());
  for (double& weight : weights) weight -= floor;
  return spin_wheel(random, std::move(weights), count);
}

std::vector<std::size_t> RankSelection::operator()(Random& random, std::span<const double> scores,
                                                   std::size_t count) const {
  const double top = std::clamp(pressure, 1.0, 2.0);
  const double step = 2 * (top - 1) / std::max(static_cast<double>(scores.size()) - 1, 1.0);
  std::vector<double> weights(scores.size());
  int rank = 0;
  for (const std::size_t index : detail::best_first(scores)) weights[index] = top - step * rank++;
  return spin_wheel(random, std::move(weights), count);
}

std::vector<std::size_t> EliteSelection::operator()(Random& random, std::span<const double> scores,
                                                    std::size_t count) const {
  const auto size = static_cast<double>(scores.size());
  std::vector<std::size_t> elite = detail::best_first(scores);
  elite.resize(static_cast<std::size_t>(std::clamp(std::round(share * size), 1.0, size)));
  std::vector<std::size_t> picks(count);
  for (std::size_t& pick : picks) pick = random.pick(elite);
  return picks;
}

}  // namespace evocard::gp
