#include "cardplay/card_flags.hpp"

#include <fmt/core.h>

#include "evocard/decks/load.hpp"
#include "evocard/support/files.hpp"

namespace evocard::cli {

void CardFlags::add_cards_to(Command& command) {
  command
      .option("--cards", card_files_,
              "A file of cards that add to the built-in ones or replace them; may be repeated")
      .one_at_a_time();
}

void CardFlags::add_decks_to(Command& command) {
  command.option("--decks", deck_names_,
                 "Built-in names, files, deck codes, random:N or random:A-B; the default is the "
                 "nine built-in decks");
}

const cardsim::CardPool& CardFlags::cards() {
  if (!cards_) {
    std::vector<cardsim::CardFile> files;
    files.reserve(card_files_.size());
    for (const std::string& path : card_files_)
      files.push_back({path, read_text(path, cardsim::max_card_file_bytes)});
    cards_ = std::make_unique<cardsim::CardPool>(files);
    for (const std::string& warning : cards_->warnings()) print_warning(warning);
  }
  return *cards_;
}

std::vector<cardsim::Deck> CardFlags::decks() {
  // A pipe can be read only once, and a warning is wanted only once.
  if (decks_.empty()) decks_ = decks::load_all(deck_names_, cards(), print_warning);
  return decks_;
}

cardsim::Deck CardFlags::deck(std::string_view source) {
  return decks::load(source, cards(), print_warning);
}

void print_warning(std::string_view warning) { fmt::print(stderr, "warning: {}\n", warning); }

}  // namespace evocard::cli
