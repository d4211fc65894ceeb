#pragma once

#include <span>
#include <string_view>

#include "evocard/cardsim/cards.hpp"

namespace evocard::cardsim::detail {

/// Throws InputError, which names the zone, unless every id is a card of the pool that can lie in a
/// hand or a deck.
void check_playable(const CardPool& cards, std::span<const CardId> ids, std::string_view zone);

/// Throws InputError unless a game can be dealt from the deck.
void check_deck(const CardPool& cards, const Deck& deck);

}  // namespace evocard::cardsim::detail
