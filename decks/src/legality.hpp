#pragma once

#include "evocard/decks/reading.hpp"
#include "paste.hpp"

namespace evocard::decks {

/// Settles the class of `reading`, and adds every reason why its entries cannot be played.
void check_legality(Reading& reading, const Paste& paste, const cardsim::CardPool& cards);

}  // namespace evocard::decks
