#pragma once

#include <string_view>

#include "evocard/decks/parsed_deck.hpp"

namespace evocard::decks {

/// One line of a list, read as if it named a card.
struct CardLine {
  enum class Count { none, plain, times };  ///< "Fireball", "2 Fireball", "2x Fireball".

  Entry entry;
  Count count = Count::none;
  bool known = false;  ///< The pool or the game has a card of this name.

  /// Whether it cannot be a title, a heading or a remark.
  [[nodiscard]] bool surely_a_card() const { return known || count == Count::times; }
};

CardLine read_card_line(std::string_view text, const cardsim::CardPool& cards);

}  // namespace evocard::decks
