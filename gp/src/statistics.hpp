#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace evocard::gp {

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

/// Spearman's correlation, if there are at least three pairs and neither side is constant.
std::optional<double> rank_correlation(std::span<const double> a, std::span<const double> b);

}  // namespace evocard::gp
