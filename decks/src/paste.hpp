#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/decks/parsed_deck.hpp"

namespace evocard::decks {

/// What a pasted text says, before the rules of deck building are applied.
struct Paste {
  std::string title;
  int title_like_card = 0;  ///< The line of a title that might have been a card.
  std::string stated_class;
  std::optional<DeckCode> code;
  std::vector<Entry> listed;  ///< One for each line, in their order.
  std::vector<Entry> sideboard;
  std::vector<Entry> passed_over;  ///< Lines that were taken for remarks, but might be cards.
};

/// Throws InputError with the source, the line and the cause.
Paste parse_paste(std::string_view text, std::string_view source, const cardsim::CardPool& cards);

int copies_in(const std::vector<Entry>& entries);

}  // namespace evocard::decks
