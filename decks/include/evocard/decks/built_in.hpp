#pragma once

#include <cstdint>
#include <vector>

#include "evocard/cardsim/cards.hpp"

namespace evocard::decks {

/// The nine decks of the 2020 Hearthstone AI Competition, in order of name.
std::vector<cardsim::Deck> built_in(const cardsim::CardPool& cards);

/// `random:N`: a legal deck of built-in cards, half of them class cards, that depends on `number`
/// alone. Its class is `number` mod 9, from Druid to Warrior.
cardsim::Deck random_deck(std::uint64_t number, const cardsim::CardPool& cards);

}  // namespace evocard::decks
