#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "evocard/gp/selection.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp {
namespace {

double median_of(std::vector<double>& values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return values.size() % 2 == 1 ? *middle
                                : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

double median_absolute_deviation(std::span<const Objectives> results, std::size_t test_case) {
  std::vector<double> values;
  values.reserve(results.size());
  for (const Objectives& result : results) values.push_back(result[test_case]);
  const double median = median_of(values);
  for (double& value : values) value = std::abs(value - median);
  return median_of(values);
}

/// The indices of individuals with equal results, which no case can tell apart.
std::vector<std::vector<std::size_t>> equal_performers(std::span<const Objectives> results) {
  const auto by_results = [&](std::size_t a, std::size_t b) { return results[a] < results[b]; };
  std::map<std::size_t, std::size_t, decltype(by_results)> group_of(by_results);
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results[i].size() != results.front().size()) {
      throw InputError("lexicase selection needs the same cases for every individual");
    }
    const auto [entry, is_new] = group_of.try_emplace(i, groups.size());
    (is_new ? groups.emplace_back() : groups[entry->second]).push_back(i);
  }
  return groups;
}

}  // namespace

std::vector<std::size_t> Lexicase::operator()(Random& random, std::span<const Objectives> cases,
                                              std::size_t count) const {
  const std::vector<std::vector<std::size_t>> groups = equal_performers(cases);
  std::vector<std::size_t> order(cases.front().size());
  std::iota(order.begin(), order.end(), 0);
  // By case, so that filtering reads memory in order.
  std::vector<std::vector<double>> results(order.size(), std::vector<double>(groups.size()));
  std::vector<double> tolerances(order.size());
  for (const std::size_t test_case : order) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      results[test_case][group] = cases[groups[group].front()][test_case];
    }
    if (epsilon) tolerances[test_case] = median_absolute_deviation(cases, test_case);
  }

  std::vector<std::size_t> picks(count);
  std::vector<std::size_t> left;
  for (std::size_t& pick : picks) {
    left.resize(groups.size());
    std::iota(left.begin(), left.end(), 0);
    // The order is shuffled only as far as it is used.
    for (std::size_t used = 0; used < order.size() && left.size() > 1; ++used) {
      std::swap(order[used], order[used + random.below(order.size() - used)]);
      const std::vector<double>& result = results[order[used]];
      double best = -HUGE_VAL;
      for (const std::size_t group : left) best = std::max(best, result[group]);
      const double least = best - tolerances[order[used]];
      std::erase_if(left, [&](std::size_t group) { return result[group] < least; });
    }
    std::vector<std::size_t> winners;
    for (const std::size_t group : left) {
      winners.insert(winners.end(), groups[group].begin(), groups[group].end());
    }
    pick = random.pick(winners);
  }
  return picks;
}

}  // namespace evocard::gp
