#pragma once

#include "evocard/decks/parsed_deck.hpp"
#include "paste.hpp"

namespace evocard::decks {

/// Settles the class of `parsed`, and adds every reason why its entries cannot be played.
void check_legality(ParsedDeck& parsed, const Paste& paste, const cardsim::CardPool& cards);

}  // namespace evocard::decks
