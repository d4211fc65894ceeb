#include "evocard/decks/built_in.hpp"

#include "embedded/deck_lists.hpp"
#include "evocard/support/detail/text.hpp"

namespace evocard::decks {

std::vector<cardsim::Deck> built_in(const cardsim::CardPool& cards) {
  std::vector<cardsim::Deck> decks;
  for (const EmbeddedFile& file : embedded::deck_lists()) {
    cardsim::Deck& deck = decks.emplace_back();
    deck.name = file.name.substr(0, file.name.find('.'));
    for (const std::string_view line : split_lines(file.bytes)) {
      if (const auto hero_class = cardsim::parse_class(split_words(line).back()); line[0] == 'C') {
        deck.hero_class = hero_class.value();
      } else {
        deck.cards.insert(deck.cards.end(), line[0] - '0', cards.find_name(line.substr(3)).value());
      }
    }
  }
  return decks;
}

}  // namespace evocard::decks
