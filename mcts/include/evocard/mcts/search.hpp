#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "evocard/mcts/detail/arena.hpp"
#include "evocard/mcts/game.hpp"
#include "evocard/support/stop_check.hpp"

namespace evocard::mcts {

struct Options {
  /// How far a prior and few visits can outweigh a better mean.
  float exploration = 1.5F;
  /// Once there are this many nodes, iterations go on but the tree stops growing. A node takes
  /// about 220 bytes with four-byte moves.
  std::size_t max_nodes = std::size_t{1} << 16;
};

/// What some iterations added to a tree. Searches of one decision that pass these to each other
/// grow the same tree, on several threads and without a lock.
template <class Move>
struct Growth {
  struct NewNode {
    std::uint64_t key;
    std::size_t choices;  ///< How many of them are its.
  };
  struct Visit {
    std::uint64_t key;
    std::uint32_t edge;
    float score;
  };
  std::vector<NewNode> nodes;
  std::vector<Choice<Move>> choices;
  std::vector<Visit> visits;

  void clear() {
    nodes.clear();
    choices.clear();
    visits.clear();
  }
};

/// Information-set Monte Carlo tree search, with PUCT selection. Each iteration samples a new
/// determinization, so hidden information is never fixed. A node is an information set, so
/// transpositions share it, and what one decision has learnt serves the next until `clear`.
template <Game G>
class Search {
 public:
  using Move = typename G::Move;
  using State = typename G::State;

  explicit Search(const Options& options = {})
      : exploration_(options.exploration), arena_(std::max<std::size_t>(1, options.max_nodes)) {
    path_.reserve(max_depth);
  }

  /// Runs that many iterations from the game's decision, which must not be over, and returns its
  /// edges. They are valid until the next call. What it adds is appended to `growth`, if given.
  std::span<const Edge<Move>> run(G& game, int iterations, Random& random,
                                  Growth<Move>* growth = nullptr) {
    return run_while(game, [&] { return iterations-- > 0; }, random, growth);
  }

  /// The same, for as long as `goes_on` says so before an iteration.
  std::span<const Edge<Move>> run_while(G& game, std::predicate auto goes_on, Random& random,
                                        Growth<Move>* growth = nullptr) {
    growth_ = growth;
    const Node root = root_of(game, random);
    while (goes_on()) {
      StopCheck::poll();
      iterate(game, root, random);
    }
    return root.edges;
  }

  /// Takes in what another search has added, as far as there is room.
  void absorb(const Growth<Move>& growth) {
    std::span<const Choice<Move>> choices = growth.choices;
    for (const auto [key, count] : growth.nodes) {
      if (arena_.find(key).empty()) arena_.add(key, choices.first(count));
      choices = choices.subspan(count);
    }
    for (const auto [key, edge, score] : growth.visits) {
      if (const std::span<Edge<Move>> edges = arena_.find(key); edge < edges.size())
        add_visit(edges[edge], score);
    }
  }

  /// The most visited move after that many iterations.
  Move choose(G& game, int iterations, Random& random) {
    return best(run(game, iterations, random)).move;
  }

  static const Edge<Move>& best(std::span<const Edge<Move>> edges) {
    return *std::ranges::max_element(edges, {}, [](const Edge<Move>& edge) {
      return std::pair(edge.visits, edge.visits > 0 ? edge.mean : edge.prior);
    });
  }

  /// What is known of the moves in a state; nothing if the search never added it.
  std::span<const Edge<Move>> edges_at(G& game, const State& state) {
    return arena_.find(game.key(state));
  }

  [[nodiscard]] std::size_t nodes() const { return arena_.size(); }
  void clear() { arena_.clear(); }

 private:
  static constexpr std::size_t max_depth = 512;

  struct Node {
    std::uint64_t key;
    std::span<Edge<Move>> edges;
  };

  struct Step {
    Node node;
    Edge<Move>* edge;
    int player;
  };

  static void add_visit(Edge<Move>& edge, float score) {
    edge.mean += (score - edge.mean) / static_cast<float>(++edge.visits);
  }

  std::span<Edge<Move>> expand(G& game, const State& state, std::uint64_t key) {
    if (arena_.full()) return {};
    choices_.clear();
    game.choices(state, choices_);
    if (growth_ != nullptr) {
      growth_->nodes.push_back({key, choices_.size()});
      growth_->choices.insert(growth_->choices.end(), choices_.begin(), choices_.end());
    }
    return arena_.add(key, choices_);
  }

  Node root_of(G& game, Random& random) {
    const State state = game.sample(random);
    const std::uint64_t key = game.key(state);
    std::span<Edge<Move>> root = arena_.find(key);
    if (root.empty()) root = expand(game, state, key);
    if (!root.empty()) return {key, root};
    arena_.clear();
    return {key, expand(game, state, key)};
  }

  Edge<Move>& select(std::span<Edge<Move>> edges) const {
    float visits = 0;
    float total = 0;
    for (const Edge<Move>& edge : edges) {
      visits += static_cast<float>(edge.visits);
      total += static_cast<float>(edge.visits) * edge.mean;
    }
    // First-play urgency: an untried move is taken to be as good as those tried, on average.
    const float untried = visits > 0 ? total / visits : 0;
    const float bonus_scale = exploration_ * std::sqrt(visits + 1);
    return *std::ranges::max_element(edges, {}, [&](const Edge<Move>& edge) {
      return (edge.visits > 0 ? edge.mean : untried) +
             bonus_scale * edge.prior / static_cast<float>(1 + edge.visits);
    });
  }

  void iterate(G& game, Node node, Random& random) {
    State state = game.sample(random);
    path_.clear();
    while (!node.edges.empty()) {
      Edge<Move>& edge = select(node.edges);
      path_.push_back({node, &edge, static_cast<int>(game.player(state))});
      game.play(state, edge.move, random);
      if (game.over(state) || path_.size() == max_depth) break;
      node.key = game.key(state);
      node.edges = arena_.find(node.key);
      // A node is worth its memory only on the second visit to the edge that leads to it.
      if (node.edges.empty() && edge.visits > 0) node.edges = expand(game, state, node.key);
    }
    const auto score = static_cast<float>(game.rollout(state, random));
    for (const auto& [passed, edge, player] : path_) {
      const float own = player == 0 ? score : 1 - score;
      add_visit(*edge, own);
      if (growth_ != nullptr) {
        growth_->visits.push_back(
            {passed.key, static_cast<std::uint32_t>(edge - passed.edges.data()), own});
      }
    }
  }

  float exploration_;
  detail::Arena<Move> arena_;
  std::vector<Choice<Move>> choices_;
  std::vector<Step> path_;
  Growth<Move>* growth_ = nullptr;  ///< Of the present run.
};

}  // namespace evocard::mcts
