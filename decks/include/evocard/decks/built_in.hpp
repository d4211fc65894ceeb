#pragma once

#include <vector>

#include "evocard/cardsim/cards.hpp"

namespace evocard::decks {

/// The nine decks of the 2020 Hearthstone AI Competition, in order of name.
std::vector<cardsim::Deck> built_in(const cardsim::CardPool& cards);

}  // namespace evocard::decks
