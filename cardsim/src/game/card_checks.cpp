#include "game/card_checks.hpp"

#include "evocard/cardsim/detail/program.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cardsim::detail {

void check_playable(const CardPool& cards, std::span<const CardId> ids, std::string_view zone) {
  const std::span<const Rules> rules = program_of(cards).rules;
  for (const CardId id : ids) {
    const auto number = static_cast<std::size_t>(id);
    if (id == CardId::none || number >= rules.size() || !is_playable(rules[number].type)) {
      throw InputError("{}: card number {} is not a playable card of this card pool", zone, number);
    }
  }
}

void check_deck(const CardPool& cards, const Deck& deck) {
  if (static_cast<int>(deck.hero_class) >= class_count ||
      cards.starting_hero(deck.hero_class) == CardId::none || deck.cards.size() > max_deck) {
    throw InputError("deck '{}' needs a class, and at most {} cards", deck.name, max_deck);
  }
  check_playable(cards, deck.cards, deck.name);
}

}  // namespace evocard::cardsim::detail
