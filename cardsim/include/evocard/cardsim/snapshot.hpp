#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "evocard/cardsim/game.hpp"

namespace evocard::cardsim {

/// The whole of a game as one line of text, hidden cards included. Unlike a Position it loses
/// nothing, and it may be taken at any decision, in the middle of a Discover too. It names cards by
/// their ids, so it stays valid when cards are added. It does not hold the Chance.
std::string snapshot(const GameState& game);

/// The game that the snapshot was taken of. With the same card pool it equals the original, and
/// plays on identically. Another pool will do if it has every card that the snapshot names, and its
/// custom files say the same of those cards; random effects then draw from that pool.
///
/// Throws InputError with the cause if the text is no snapshot, is of a later version, is damaged,
/// needs other cards, or describes a state that the rules cannot work on.
Game restore(std::string_view snapshot, const CardPool& cards = CardPool::built_in());

constexpr std::size_t max_snapshot_bytes = std::size_t{1} << 20;

}  // namespace evocard::cardsim
