#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "evocard/mcts/game.hpp"

namespace evocard::mcts {

template <class Move>
struct Edge {
  Move move;
  float prior = 0;
  std::uint32_t visits = 0;
  float mean = 0;  ///< The score of the player who makes the move.
};

namespace detail {

/// The nodes of a search, found by key. All memory is reserved at the start.
template <class Move>
class Arena {
 public:
  explicit Arena(std::size_t max_nodes)
      : max_nodes_(max_nodes), slots_(std::bit_ceil(2 * max_nodes + 1)) {
    nodes_.reserve(max_nodes);
    edges_.reserve(max_nodes * edges_per_node + room_for_one_node);
  }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  void clear() {
    for (const Node& node : nodes_) slots_[node.slot] = 0;
    nodes_.clear();
    edges_.clear();
  }

  /// The node's edges; none if there is no such node.
  std::span<Edge<Move>> find(std::uint64_t key) {
    const std::uint32_t number = slots_[slot_for(key)];
    if (number == 0) return {};
    const Node& node = nodes_[number - 1];
    return {edges_.data() + node.first_edge, node.edge_count};
  }

  /// Adds a node that is not there yet. Returns no edges if the arena is full.
  std::span<Edge<Move>> add(std::uint64_t key, std::span<const Choice<Move>> choices) {
    if (nodes_.empty()) edges_.reserve(choices.size());  // The root always fits.
    if (full() || edges_.size() + choices.size() > edges_.capacity()) return {};
    const auto slot = static_cast<std::uint32_t>(slot_for(key));
    nodes_.push_back({key, slot, static_cast<std::uint32_t>(edges_.size()),
                      static_cast<std::uint32_t>(choices.size())});
    slots_[slot] = static_cast<std::uint32_t>(nodes_.size());
    float total = 0;
    for (const Choice<Move>& choice : choices) total += choice.prior;
    for (const Choice<Move>& choice : choices)
      edges_.push_back({choice.move, choice.prior / total});
    return std::span(edges_).last(choices.size());
  }

  [[nodiscard]] bool full() const { return nodes_.size() == max_nodes_; }

 private:
  static constexpr std::size_t edges_per_node = 12;
  static constexpr std::size_t room_for_one_node = 1024;

  struct Node {
    std::uint64_t key;
    std::uint32_t slot;
    std::uint32_t first_edge;
    std::uint32_t edge_count;
  };

  [[nodiscard]] std::size_t slot_for(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = scramble(key) & mask;
    while (slots_[slot] != 0 && nodes_[slots_[slot] - 1].key != key) slot = (slot + 1) & mask;
    return slot;
  }

  std::size_t max_nodes_;
  std::vector<std::uint32_t> slots_;  ///< A node's index plus one; at most half are in use.
  std::vector<Node> nodes_;
  std::vector<Edge<Move>> edges_;
};

}  // namespace detail
}  // namespace evocard::mcts
