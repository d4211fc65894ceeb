#include "rules/held_cards.hpp"

#include "rules/decks.hpp"

namespace evocard::cardsim::detail {

CardPlace replace_held(Resolver& resolver, CardPlace place, const HeldCard& card) {
  State& state = resolver.state;
  Player& player = state.players[place.side];
  if (place.zone == CardPlace::Zone::hand) {
    player.hand[place.index] = card;
    note_hand_listeners(state, resolver.program, place.side, card.true_id());
  } else {
    // Without its old mark, the card's old changes can make room for the new ones.
    player.piles.set_in_deck(place.index, {card.id, DeckMark::none});
    if (const std::optional<DeckCard> changed = marked(state, card)) {
      player.piles.set_in_deck(place.index, *changed);
    } else {
      resolver.stop_at(Limit::changes_in_decks);
    }
    note_deck_listeners(state, resolver.program, place.side, card.id);
  }
  place.card = card.id;
  return place;
}

HeldCard take_held(State& state, const Program& program, CardPlace place) {
  return place.zone == CardPlace::Zone::hand
             ? state.players[place.side].hand.take(place.index)
             : take_from_deck(state, program, place.side, place.index);
}

void add_link(HeldCard& card, CardId link) {
  if (card.link == CardId::none) {
    card.link = link;
  } else if (card.note == 0) {
    card.note = static_cast<std::uint16_t>(link);
    card.set(CardFlag::note_is_card);
  }
}

}  // namespace evocard::cardsim::detail
