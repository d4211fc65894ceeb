#pragma once

#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// Makes each replaced card of the active player's opening hand change places with a random card of
/// the deck. That has the odds of a real mulligan but, under one generator, leaves every other draw
/// the same whatever is replaced. The mulligan itself is still to be played, with no card.
void exchange_with_deck(cardsim::GameState& game, int replaced, Random random);

}  // namespace evocard::agents
