#pragma once

#include <functional>
#include <span>
#include <vector>

#include "evocard/agents/evaluator.hpp"

namespace evocard::agents {

/// Scores positions and moves with a policy. After it is made it allocates nothing. It has buffers,
/// so each thread needs its own; a copy is much cheaper than a new one.
class Scorer {
 public:
  /// The score of a win; its negative is that of a loss or a draw. No tree gives as much.
  static constexpr float decisive = 2 * gp::largest_value;

  using Rewrite = std::function<gp::Tree(gp::Tree)>;

  /// It scores only games that are played with these cards. A rewrite, such as an ablation, is
  /// applied to the tree of each class.
  explicit Scorer(const Policy& policy,
                  const cardsim::CardPool& cards = cardsim::CardPool::built_in(),
                  const Rewrite& rewrite = {});
  Scorer(const Scorer& other);
  Scorer& operator=(const Scorer& other);
  ~Scorer() = default;

  [[nodiscard]] float score(const cardsim::GameState& game, cardsim::Side side);

  /// Scores at most `max_moves` games. The result is valid until the next call.
  std::span<const float> score_positions(std::span<const cardsim::GameState> games,
                                         cardsim::Side side);

  /// The score of the position after each move; ending the turn scores the position as it is.
  /// The result lasts until the next call.
  std::span<const float> score_moves(const cardsim::GameState& game, const cardsim::MoveList& moves,
                                     cardsim::Chance& chance);

  /// The first of the moves that score best, so a move that changes nothing is not made.
  cardsim::Move best_move(const cardsim::GameState& game, const cardsim::MoveList& moves,
                          cardsim::Chance& chance);

  /// The best of the moves that are neither equivalent nor misdirected. Unlike a Rollout, it
  /// depends on nothing that was played before.
  cardsim::Move rollout_move(const cardsim::GameState& game, cardsim::Chance& chance);

  /// Up to Evaluator::batch_size copies to try moves on. They last until the next moves are scored.
  std::span<cardsim::GameState> copies_of(const cardsim::GameState& game, int count);

 private:
  static constexpr int batch_size = Evaluator::batch_size;

  void score_batch(std::span<const cardsim::GameState> games, cardsim::Side side, float* scores);

  Evaluator evaluator_;  ///< Of the tree or, with class weights, of one tree for each class.
  bool has_class_weights_;
  std::vector<cardsim::GameState> batch_;
  std::array<float, cardsim::max_moves> scores_{};
};

/// The legal moves, less those that can only do what an earlier one does: playing a second copy of
/// a card, or using or hitting a minion that is just like another.
void distinct_moves(const cardsim::GameState& game, cardsim::MoveList& moves);

/// Whether a play or power of that card harms the mover's own side or helps the enemy's.
inline bool is_misdirected(cardsim::Move move, const cardsim::Card& card, cardsim::Side mover) {
  using cardsim::Intent;
  return move.has_target() &&
         card.intents[move.option()] ==
             (cardsim::side_of(move.target()) == mover ? Intent::harm : Intent::help);
}

/// Drops such moves.
void drop_misdirected(const cardsim::GameState& game, cardsim::MoveList& moves);

/// Sends back every card that costs more than 3.
cardsim::Move cheap_hand_mulligan(const cardsim::GameState& game);

/// Adds each minion's other places, where a place can matter: some card on the board or being
/// played looks at neighbours.
void add_places(const cardsim::GameState& game, cardsim::MoveList& moves);

}  // namespace evocard::agents
