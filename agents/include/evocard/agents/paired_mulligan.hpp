#pragma once

#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// Mulligans that can be compared on one deal. Each replaced card changes places with a random one
/// of the deck. That gives the odds of a real mulligan, and leaves every other draw the same
/// whatever is replaced.
class PairedMulligan {
 public:
  PairedMulligan(cardsim::PlayerRef dealt, Random& random);

  /// Gives that player the opening hand and the deck that follow from replacing those cards.
  void redeal(int replaced, cardsim::GameState& game) const;

 private:
  cardsim::Side side_;
  InlineVector<cardsim::CardId, cardsim::max_hand> hand_;
  InlineVector<cardsim::CardId, cardsim::max_deck> deck_;
  InlineVector<int, cardsim::max_deck> places_;  ///< In the deck, by card of the hand.
};

}  // namespace evocard::agents
