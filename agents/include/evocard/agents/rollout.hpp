#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "evocard/agents/scorer.hpp"

namespace evocard::agents {

/// Plays a policy's turns quickly. It remembers what each kind of move has gained, and tries a move
/// only when that leaves the choice in doubt. Its play therefore depends on what it has played
/// before. After it is made it allocates nothing, and each thread needs its own.
class Rollout {
 public:
  explicit Rollout(const Scorer& policy);

  /// Plays until the game is over or the policy would end the turn. The mulligans must be over.
  /// Returns the number of moves.
  int play_moves(cardsim::GameState& game, cardsim::Chance& chance);
  /// Also ends the turn, or makes one player's mulligan.
  int play_turn(cardsim::GameState& game, cardsim::Chance& chance);

  Scorer& scorer() { return scorer_; }

 private:
  /// What the moves with one key have added to the score.
  struct Gains {
    std::uint32_t key = 0;
    float mean = 0;
    float margin = 0;  ///< How far the next gain may plausibly be from the mean.
    std::uint8_t samples = 0;
    std::uint8_t trusted_for = 0;  ///< How often it may still be used before it is sampled again.
    std::uint16_t listed_in = 0;   ///< The decision that last had such a move.

    void add(float gain);
  };

  /// A legal move, with the range that its gain is taken to lie in.
  struct Option {
    cardsim::Move move;
    std::uint32_t uses;  ///< Two moves that share a bit may exclude each other.
    float gain;
    float margin;
    Gains* remembered;  ///< Null once the move has been tried.
    int result;         ///< Its place in `trials_`, if that is how it will turn out; else -1.
  };

  void list_options(const cardsim::GameState& game);
  /// Null if it is best to end the turn.
  const Option* choose(const cardsim::GameState& game, cardsim::Chance& chance);
  void try_out(const cardsim::GameState& game, std::span<Option* const> options,
               cardsim::Chance& chance);

  Scorer scorer_;
  std::vector<Gains> gains_;
  std::uint16_t decision_ = 0;
  std::span<cardsim::GameState> trials_;
  std::span<const float> trial_scores_;
  std::optional<float> score_;  ///< Of the present position, if it is known.
  cardsim::MoveList moves_;
  InlineVector<Option, cardsim::max_moves> options_;
};

}  // namespace evocard::agents
