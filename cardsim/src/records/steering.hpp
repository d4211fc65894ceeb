#pragma once

#include "evocard/cardsim/position.hpp"

namespace evocard::cardsim::detail {

/// The position without the keys that not every engine records.
Position recorded_part(Position position);

/// The game after the move, under those outcomes of chance that bring it nearest to `wanted`. The
/// rules ask for every outcome, so none is one that they could not have produced.
Game steer_towards(const Game& game, Move move, const Position& wanted);

}  // namespace evocard::cardsim::detail
