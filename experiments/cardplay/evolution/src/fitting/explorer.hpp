#pragma once

#include <vector>

#include "evocard/agents/tree_agent.hpp"

namespace evocard::cardplay {

/// A choice that was made at random among a few moves.
struct ExploredDecision {
  std::size_t ply;           ///< How many moves the game had had.
  std::size_t first_option;  ///< In Explorer::options and Explorer::shares.
  std::size_t options;
  float predicted;  ///< The score of the chosen move, less the mean score of the options.
  /// The policy would not have considered one of the moves, so only the worths learn from it.
  bool is_forced_trial;
};

/// How often each card, by CardId, could be played and was.
struct CardUse {
  std::vector<int> playable;
  std::vector<int> played;

  CardUse() = default;
  explicit CardUse(std::size_t cards) : playable(cards), played(cards) {}
  [[nodiscard]] bool is_neglected(cardsim::CardId card) const;
  CardUse& operator+=(const CardUse& more);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(playable, played);
  }
};

/// Plays like `tree`, but draws each move from a softmax over the scores, and keeps what it
/// weighed. Now and then it tries a card that the policy all but never plays, which is how it
/// learns of one whose effect no feature measures.
class Explorer final : public agents::Agent {
 public:
  /// All but the scorer must outlive it. It adds to `use`, and reads `ply` at each decision.
  Explorer(const agents::Scorer& scorer, const agents::DeckPrior& prior, const CardUse& earlier_use,
           CardUse& use, const std::size_t& ply);

  cardsim::Move choose(const cardsim::View& view, Random& random) override;

  /// Forgets the last game.
  void clear();

  std::vector<ExploredDecision> decisions;
  std::vector<cardsim::GameState> options;  ///< The positions after the moves that it drew from.
  /// For each option: 1 if it was chosen, less its probability. A sum over a decision with these
  /// weights is the gradient of the choice's log-probability.
  std::vector<float> shares;

 private:
  struct Option {
    int move;
    float weight;
  };
  using Options = InlineVector<Option, 6>;

  [[nodiscard]] static Options likely_moves(std::span<const float> scores);
  [[nodiscard]] std::optional<int> neglected_play(const cardsim::GameState& game,
                                                  std::span<const float> scores, Random& random);
  int draw_and_record(const Options& drawn_from, std::span<const float> scores,
                      bool is_forced_trial, Random& random);

  agents::Scorer scorer_;
  const agents::DeckPrior& prior_;
  const CardUse& earlier_use_;
  CardUse& use_;
  const std::size_t& ply_;
  cardsim::MoveList moves_;
  std::vector<cardsim::GameState> next_;
};

}  // namespace evocard::cardplay
