#include "cardplay/card_flags.hpp"

#include "evocard/decks/built_in.hpp"
#include "evocard/support/detail/files.hpp"

namespace evocard::cli {

void CardFlags::add_cards_to(Command& command) {
  command.option("--cards", card_files_,
                 "Files of cards that add to the built-in ones or replace them");
}

void CardFlags::add_decks_to(Command& command) {
  command.option("--decks", deck_names_,
                 "Built-in names, files or deck codes; the default is the nine built-in decks");
}

const cardsim::CardPool& CardFlags::cards() {
  if (!cards_) {
    std::vector<cardsim::CardFile> files;
    files.reserve(card_files_.size());
    for (const std::string& path : card_files_)
      files.push_back({path, read_text(path, cardsim::max_card_file_bytes)});
    cards_ = std::make_unique<cardsim::CardPool>(files);
  }
  return *cards_;
}

std::vector<cardsim::Deck> CardFlags::decks() { return decks::built_in(cards()); }

}  // namespace evocard::cli
