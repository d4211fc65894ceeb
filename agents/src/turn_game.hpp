#pragma once

#include <chrono>

#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/rollout.hpp"
#include "evocard/cardsim/transposition.hpp"
#include "evocard/mcts/game.hpp"
#include "search_settings.hpp"

namespace evocard::agents {

/// The rest of one turn, as a game for the search. The tree holds the turn's own moves; what the
/// opponent makes of them is left to the rollouts.
class TurnGame {
 public:
  using State = cardsim::GameState;
  using Move = cardsim::Move;

  explicit TurnGame(const SearchSettings& settings);

  /// Call once a turn, before searching. Without a value network it learns what scores to expect,
  /// since a policy's scale means nothing by itself.
  void begin_turn(const Beliefs& beliefs, Random& random,
                  std::optional<std::chrono::steady_clock::time_point> deadline);
  /// Call at every decision. The beliefs must last until the next.
  void begin_decision(const Beliefs& beliefs) { beliefs_ = &beliefs; }

  State sample(Random& random) const { return beliefs_->sample(random); }
  [[nodiscard]] bool over(const State& game) const { return game.over() || game.turn() != turn_; }
  static int player(const State& game) { return game.active(); }
  static std::uint64_t key(const State& game) { return cardsim::turn_key(game); }
  void choices(const State& game, std::vector<mcts::Choice<Move>>& choices);
  static void play(State& game, Move move, Random& random);
  double rollout(State& game, Random& random);

  /// The move that the policy would make, or without one a random move.
  Move rollout_move(const State& game, Random& random, cardsim::Chance& chance);

 private:
  /// Plays on until the game is over or that turn has started.
  void play_to_turn(State& game, int turn, Random& random);
  /// The same, and then until that turn is about to end.
  void play_through_turn(State& game, int turn, Random& random);

  // These give the searcher's chance to win.
  [[nodiscard]] double result_of(const State& game) const;
  [[nodiscard]] double by_network(const State& game) const;
  double roll_out_for_network(State& game, Random& random);
  double roll_out_for_policy(State& game, Random& random);
  double mixed_with_outcome(double value, State& game, Random& random);

  const SearchSettings& settings_;
  std::optional<Rollout> policy_;
  const Beliefs* beliefs_ = nullptr;
  cardsim::MoveList moves_;
  cardsim::Side side_ = 0;
  int turn_ = 0;
  int last_turn_ = 0;
  double typical_score_ = 0;
  double score_spread_ = 1;
  /// What this turn's long rollouts have added to the network's first verdicts, and their number.
  double total_drift_ = 0;
  int long_rollouts_ = 0;
};

static_assert(mcts::Game<TurnGame>);

}  // namespace evocard::agents
