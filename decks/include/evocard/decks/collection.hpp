#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/cards.hpp"

namespace evocard::decks {

constexpr std::size_t max_collection_bytes = std::size_t{2} << 20;

/// The cards that a player owns.
struct Collection {
  std::map<cardsim::CardId, int> copies = {};
  std::vector<std::string> unknown = {};  ///< Lines that name no collectible card of the pool.
  std::uint64_t fingerprint = 0;  ///< Of its text, so it stays the same when more cards are known.
};

/// Reads a list or a table of cards, in the forms of docs/decks.md. Throws InputError with the
/// source and the cause, such as that it names no card.
Collection read_collection(std::string_view text, std::string_view source,
                           const cardsim::CardPool& cards);

/// A card with the number of copies that was written, if any.
struct CountedCard {
  cardsim::CardId card;
  std::optional<int> copies;
};

/// Reads "Fireball" or "2x Fireball". Throws InputError unless that is a collectible card.
CountedCard read_counted_card(std::string_view text, const cardsim::CardPool& cards);

}  // namespace evocard::decks
