#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "evocard/agents/beliefs.hpp"

namespace evocard::agents {

namespace lethal {
class ProofSearch;
}

struct LethalBudget {
  /// About the most moves to play in one search. A position far from a kill takes few of them.
  long plays = 400'000;
  std::optional<std::chrono::steady_clock::time_point> deadline = {};
  /// This many moves are played whatever the deadline, so that a busy machine misses no plain kill.
  long assured_plays = 0;
};

/// Finds guaranteed lethal, which the manual calls a sure kill: ways to win in this turn whatever
/// is drawn, however random effects fall, and whichever Secrets the enemy has. It reads only the
/// view, and takes no seed.
class LethalSolver {
 public:
  /// The prior must outlive it.
  explicit LethalSolver(const DeckPrior& prior);
  LethalSolver(const LethalSolver&) = delete;
  LethalSolver& operator=(const LethalSolver&) = delete;
  ~LethalSolver();

  /// The next move of a sure kill for the viewer, who is to move, or failing that of one that
  /// beats every Secret of the deck that the enemy seems to play. Once it has given a move, it
  /// follows that proof for as long as the views agree with it.
  std::optional<cardsim::Move> solve(const cardsim::View& view, const LethalBudget& budget);

  /// Whether the last kill beats every Secret of the enemy's class.
  [[nodiscard]] bool is_sure() const { return is_sure_; }

  /// In words, the kill that `solve` has just given a move of. It stops after a move that can
  /// turn out in more than one way.
  std::vector<std::string> line();

 private:
  std::optional<cardsim::Move> prove_in_all_worlds(LethalBudget budget);
  std::optional<cardsim::Move> follow_proof(const cardsim::View& view, const LethalBudget& budget);

  const DeckPrior& prior_;
  cardsim::CardPool cards_;  ///< Of the last view, which `worlds_` borrow.
  std::unique_ptr<lethal::ProofSearch> search_;
  std::vector<cardsim::GameState> worlds_;  ///< In which `move_` was proved; else empty.
  cardsim::Move move_ = cardsim::Move::end();
  bool is_sure_ = false;
};

}  // namespace evocard::agents
