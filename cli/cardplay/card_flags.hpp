#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "evocard/cardsim/cards.hpp"

namespace evocard::cli {

/// --cards and --decks, and what they load. Loading throws InputError.
class CardFlags {
 public:
  void add_cards_to(Command& command);
  void add_decks_to(Command& command);

  /// Loaded on first use, and kept as long as this object.
  const cardsim::CardPool& cards();
  /// Those of --decks, or else the built-in ones.
  std::vector<cardsim::Deck> decks();
  /// One deck that a flag or an argument of the command names.
  cardsim::Deck deck(std::string_view source);

 private:
  std::vector<std::string> card_files_;
  std::vector<std::string> deck_names_;
  std::unique_ptr<cardsim::CardPool> cards_;
  std::vector<cardsim::Deck> decks_;
};

/// A line on standard error.
void print_warning(std::string_view warning);

}  // namespace evocard::cli
