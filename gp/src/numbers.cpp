#include "evocard/gp/detail/numbers.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>

#include "evocard/support/error.hpp"

namespace evocard::gp {

Outcome as_outcome(std::span<const double> objectives) {
  Outcome outcome{.objectives = {objectives.begin(), objectives.end()}};
  for (const double objective : objectives) outcome.fitness += detail::made_finite(objective);
  return outcome;
}

namespace detail {

void require_within(std::string_view name, std::int64_t value, std::int64_t low,
                    std::int64_t high) {
  if (value < low || value > high) {
    throw InputError("{} must be from {} to {}, not {}", name, low, high, value);
  }
}

void require_objectives(std::span<const Outcome> outcomes, std::size_t known) {
  for (const Outcome& outcome : outcomes) {
    const std::size_t count = outcome.objectives.size();
    if (count == 0) throw InputError("this strategy needs objectives, but an outcome has none");
    if (known != 0 && count != known) {
      throw InputError("one outcome has {} objectives, and another has {}", known, count);
    }
    known = count;
  }
}

double made_finite(double value) {
  constexpr double limit = 1e150;
  return std::isnan(value) ? -limit : std::clamp(value, -limit, limit);
}

Outcome made_finite(Outcome outcome) {
  outcome.fitness = made_finite(outcome.fitness);
  for (double& trait : outcome.traits) trait = made_finite(trait);
  for (double& objective : outcome.objectives) objective = made_finite(objective);
  return outcome;
}

std::vector<std::size_t> best_first(std::span<const double> values) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
    return values[a] != values[b] ? values[a] > values[b] : a < b;
  });
  return order;
}

std::vector<double> priorities_within_groups(std::span<const double> merits,
                                             std::span<const std::uint64_t> groups) {
  std::unordered_map<std::uint64_t, std::size_t> leaders;
  for (std::size_t i = 0; i < merits.size(); ++i) {
    std::size_t& leader = leaders.try_emplace(groups[i], i).first->second;
    if (merits[i] > merits[leader]) leader = i;
  }
  std::vector<double> priorities(merits.size());
  for (std::size_t i = 0; i < merits.size(); ++i) {
    const std::size_t leader = leaders[groups[i]];
    priorities[i] = i == leader ? HUGE_VAL : merits[i] - merits[leader];
  }
  return priorities;
}

}  // namespace detail
}  // namespace evocard::gp
