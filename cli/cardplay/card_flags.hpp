#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "evocard/agents/agent.hpp"
#include "evocard/cardsim/cards.hpp"

namespace evocard::cli {

/// --cards, --decks, --format and --known-decks, and what they load. Loading throws InputError.
class CardFlags {
 public:
  void add_cards_to(Command& command);
  /// With --format.
  void add_decks_to(Command& command);
  /// The same decks under another flag, without --format.
  void add_decks_as(const std::string& flag, Command& command);
  /// --base-cards, for a command that plays both with and without those of --cards.
  void add_base_cards_to(Command& command);
  void add_format_to(Command& command,
                     const std::string& help =
                         "The cards that random effects draw from; the default is the first format "
                         "that holds all the cards given");
  void add_known_decks_to(Command& command);

  /// In the format of --format, or else in the first that holds all of the command's decks. It is
  /// loaded on first use, and kept as long as this object.
  const cardsim::CardPool& cards();
  /// The same cards, with a format only if --format gives one. Each game then finds its own.
  const cardsim::CardPool& cards_in_any_format();
  /// Those of `cards()` without the files of --cards, or nothing if there are no such files.
  std::optional<cardsim::CardPool> unpatched_cards();
  [[nodiscard]] bool names_decks() const { return !deck_names_.empty(); }
  /// Those of --decks, or else the built-in ones of the format.
  std::vector<cardsim::Deck> decks();
  /// The command's decks beside those of --decks. They count for the format, so call this first.
  std::vector<cardsim::Deck> more_decks(std::span<const std::string> sources);
  /// Lets a card count for the format as those decks do.
  void count_for_format(cardsim::CardId card) { loose_cards_.cards.push_back(card); }
  agents::KnownDecks known_decks();
  /// A log has the cards and the format of its own game.
  void refuse_for_a_log() const;

 private:
  std::vector<std::string> base_files_;
  std::vector<std::string> card_files_;
  std::vector<std::string> deck_names_;
  std::vector<std::string> known_names_;
  std::string format_;
  std::vector<cardsim::CardFile> texts_;  ///< Of those files, in that order.
  std::optional<cardsim::CardPool> compiled_;
  std::optional<cardsim::CardPool> cards_;
  std::vector<cardsim::Deck> decks_;
  std::vector<cardsim::Deck> more_decks_;
  cardsim::Deck loose_cards_;
};

/// A line on standard error.
void print_warning(std::string_view warning);

}  // namespace evocard::cli
