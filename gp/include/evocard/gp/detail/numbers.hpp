#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "evocard/gp/problem.hpp"

/// Small numeric helpers of the strategies and the loop.
namespace evocard::gp::detail {

/// The first step in the path of each random stream; the second is the generation.
enum class Stream { creation, breeding, scoring, trials, validation };

inline Seed stream_seed(Seed seed, Stream stream, int generation) {
  return derive_seed(seed, static_cast<int>(stream), generation);
}

/// Throws InputError, with the name, unless the value is from `low` to `high`.
void require_within(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high);

/// Throws InputError unless all have one number of objectives, which is `known` if that is not 0.
void require_objectives(std::span<const Outcome> outcomes, std::size_t known);

/// NaN and infinity would break orderings and means, so they become very large numbers.
double made_finite(double value);
Outcome made_finite(Outcome outcome);

/// Indices from the greatest value to the least. Equal values keep their order.
std::vector<std::size_t> best_first(std::span<const double> values);

/// Sorts from the greatest key to the least, finding each key once. Equals keep their order.
template <class Item, class Key>
void sort_falling(std::vector<Item>& items, const Key& key_of) {
  std::vector<std::pair<std::invoke_result_t<Key, const Item&>, std::ptrdiff_t>> keyed;
  keyed.reserve(items.size());
  for (const Item& item : items) keyed.emplace_back(key_of(item), -std::ssize(keyed));
  std::sort(keyed.rbegin(), keyed.rend());
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [key, place] : keyed) sorted.push_back(std::move(items[-place]));
  items = std::move(sorted);
}

/// Priorities for racing within groups: infinity for the first best of each group, and for the
/// others how far they are below it.
std::vector<double> priorities_within_groups(std::span<const double> merits,
                                             std::span<const std::uint64_t> groups);

}  // namespace evocard::gp::detail
