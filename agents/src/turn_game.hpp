#pragma once

#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/scorer.hpp"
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

  /// Call once a turn, before searching. It learns what scores to expect, since a policy's scale
  /// means nothing by itself.
  void begin_turn(const Beliefs& beliefs, Random& random);
  /// Call at every decision. The beliefs must last until the next.
  void begin_decision(const Beliefs& beliefs) { beliefs_ = &beliefs; }

  State sample(Random& random) const { return beliefs_->sample(random); }
  [[nodiscard]] bool over(const State& game) const { return game.over() || game.turn() != turn_; }
  static int player(const State& game) { return game.active(); }
  static std::uint64_t key(const State& game) { return cardsim::turn_key(game); }
  void choices(const State& game, std::vector<mcts::Choice<Move>>& choices);
  static void play(State& game, Move move, Random& random);
  double rollout(State& game, Random& random);

  /// The move that a rollout makes.
  Move rollout_move(const State& game, Random& random, cardsim::Chance& chance);
  /// Plays on until the game is over or that turn is about to end.
  void play_until(State& game, int last_turn, Random& random);
  /// The searcher's chance to win, roughly, in a game that a rollout left.
  double estimate(const State& game);

 private:
  const SearchSettings& settings_;
  std::optional<Scorer> scorer_;
  const Beliefs* beliefs_ = nullptr;
  cardsim::MoveList moves_;
  cardsim::Side side_ = 0;
  int turn_ = 0;
  int last_turn_ = 0;
  double typical_score_ = 0;
  double score_spread_ = 1;
};

static_assert(mcts::Game<TurnGame>);

}  // namespace evocard::agents
