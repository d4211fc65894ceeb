#pragma once

#include <span>
#include <vector>

#include "evocard/cardsim/cards.hpp"

// What can be told from the definitions of cards, without a game.
namespace evocard::cardsim {

/// A few cards that stand for all that a hidden hand may hold. The result starts with `chosen`. For
/// each kind of card that some ability of the pool looks for in a hand, such as a Dragon, it then
/// has the first of `candidates` of that kind, unless it has one already or there is none.
std::vector<CardId> representative_hand_cards(const CardPool& cards, std::span<const CardId> chosen,
                                              std::span<const CardId> candidates);

}  // namespace evocard::cardsim
