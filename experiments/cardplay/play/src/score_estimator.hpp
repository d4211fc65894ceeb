#pragma once

#include <memory>

#include "evocard/agents/agent.hpp"
#include "evocard/arena/paired_score.hpp"

namespace evocard::cardplay::play {

/// Tells who is ahead by playing a game out many times, with the champion's `tree` agent on both
/// sides. The hands are the real ones, but the decks are shuffled: draws to come are not known.
class ScoreEstimator {
 public:
  explicit ScoreEstimator(const cardsim::CardPool& cards);

  /// The score of the first player. The same game always gives the same one.
  [[nodiscard]] arena::PairedScore from(const cardsim::Game& game) const;

 private:
  std::unique_ptr<agents::Agent> agent_;
};

}  // namespace evocard::cardplay::play
