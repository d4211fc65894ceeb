#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/game.hpp"
#include "evocard/cardsim/position.hpp"

namespace evocard::cardplay::play {

/// For each side, and each of its minions after a move, the place from the left that the minion
/// had before. One that is new, transformed or taken from the other side has none.
using MinionOrigins = std::array<std::vector<std::optional<std::size_t>>, 2>;
MinionOrigins follow_minions(const cardsim::Game& before, const cardsim::Game& after);
/// For positions that the rules do not lead between: copies that look the most alike are paired.
MinionOrigins guess_origins(const cardsim::Position& before, const cardsim::Position& after);

/// What a move changed, in short sentences that name no card which the listener may not see.
std::vector<std::string> changes_in_words(const cardsim::Position& before, std::string_view move,
                                          const cardsim::Position& after,
                                          const MinionOrigins& origins, cardsim::Side listener,
                                          const cardsim::CardPool& cards);

}  // namespace evocard::cardplay::play
