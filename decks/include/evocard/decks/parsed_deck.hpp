#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/decks/deck_code.hpp"

namespace evocard::decks {

constexpr int deck_size = 30;
constexpr std::size_t max_deck_bytes = std::size_t{256} << 10;

/// All the copies of one card.
struct Entry {
  const cardsim::Card* card = nullptr;  ///< Null if the pool lacks it.
  std::string name;                     ///< Empty if only its dbfId is known.
  int dbf_id = 0;                       ///< 0 if only its name is known.
  int copies = 0;
  int line = 0;  ///< Where a list first names it.

  /// Its name, or else its dbfId.
  [[nodiscard]] std::string label() const;
};

/// A deck as someone wrote it, whether or not it can be played. Its entries point into the card
/// pool, which must outlive it.
struct ParsedDeck {
  std::string source;  ///< For messages.
  std::string name;
  std::string title;
  std::optional<cardsim::HeroClass> hero_class;
  std::vector<Entry> entries;  ///< By cost and name, the unsupported last.
  std::vector<DeckCode::Slot> sideboard;
  std::vector<std::string> problems;
  std::vector<std::string> warnings;

  [[nodiscard]] bool has_unsupported() const;
  /// The number of supported cards that cost 0, 1, ... 6, and 7 or more.
  [[nodiscard]] std::array<int, 8> mana_curve() const;
  /// A Wild deck code. There is none without a class, or with a card that has no dbfId.
  [[nodiscard]] std::optional<std::string> code(const cardsim::CardPool& cards) const;
  /// One message with every problem.
  [[nodiscard]] std::string problem_report() const;
  /// Throws that message as an InputError, if there is any problem.
  [[nodiscard]] cardsim::Deck playable() const;
};

/// Reads any form of docs/decks.md. Throws InputError only if `text` holds no single deck.
ParsedDeck read_deck(std::string_view text, std::string_view source,
                     const cardsim::CardPool& cards);

/// The same for any source that `load` takes.
ParsedDeck read_source(std::string_view source, const cardsim::CardPool& cards);

/// A deck as if its list had been read, so with the rules of deck building checked.
ParsedDeck listed(const cardsim::Deck& deck, const cardsim::CardPool& cards);

/// The deck in the form of the game's export, with its mana curve. `read_deck` reads it back.
std::string export_text(const ParsedDeck& parsed, const cardsim::CardPool& cards);

/// "Mage".
std::string class_name(cardsim::HeroClass hero_class);

}  // namespace evocard::decks
