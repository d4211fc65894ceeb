#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include "evocard/mcts/search.hpp"
#include "evocard/support/executor.hpp"
#include "turn_game.hpp"

namespace evocard::agents {

/// The search tree of a turn. Each thread has a copy, and they exchange what they have added after
/// each short round, so a number of iterations gives one result however the threads are scheduled.
class TurnSearch {
 public:
  using Clock = std::chrono::steady_clock;
  using Edges = std::span<const mcts::Edge<cardsim::Move>>;

  struct Budget {
    int iterations;  ///< For each thread.
    std::optional<Clock::time_point> deadline;
  };

  /// The settings must outlive it.
  explicit TurnSearch(const SearchSettings& settings);

  /// Returns the moves of the decision, which last until the next call.
  Edges run(const Beliefs& beliefs, bool is_new_turn, const Budget& budget, Seed seed);

  /// The move that the last run expects in a later position of the turn.
  cardsim::Move expected_move(const cardsim::GameState& game, Random& random,
                              cardsim::Chance& chance);

  static cardsim::Move best(Edges edges) { return mcts::Search<TurnGame>::best(edges).move; }

 private:
  struct Searcher {
    explicit Searcher(const SearchSettings& settings);

    TurnGame game;
    mcts::Search<TurnGame> tree;
    Random random{0};
    Edges root;
    int iterations = 0;
    /// Of this round and the last one, which the other threads are reading.
    std::array<mcts::Growth<cardsim::Move>, 2> growths;
  };

  void for_each_thread(const auto& work);
  void absorb_others(Searcher& searcher, int round);
  [[nodiscard]] bool is_finished(const Budget& budget, Clock::time_point started) const;

  const SearchSettings& settings_;
  std::deque<Searcher> searchers_;
  std::optional<Executor> executor_;
};

}  // namespace evocard::agents
