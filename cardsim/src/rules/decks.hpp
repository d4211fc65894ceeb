#pragma once

#include <optional>

#include "evocard/cardsim/detail/program.hpp"
#include "evocard/cardsim/detail/state.hpp"

// A state has no room for a whole HeldCard at each place of a deck, so a deck keeps a one-byte mark
// beside each id. Its highest bit says that the card was created. The others hold a change of cost
// or of Attack, if that is all, or else a place in State::deck_changes, which equal changes share.
namespace evocard::cardsim::detail {

HeldCard unmarked(const State& state, DeckCard card);

inline HeldCard deck_card(const State& state, Side side, int place) {
  const DeckCard card = state.players[side].piles.in_deck(place);
  return card.mark == DeckMark::none ? plain(card.id) : unmarked(state, card);
}

/// Empty if the decks hold too many different changes already.
std::optional<DeckCard> marked(State& state, const HeldCard& card);
/// Whether the mark refers to no change that the state lacks.
bool is_valid(DeckMark mark, const State& state);

/// The deck must not be full.
void put_in_deck(State& state, const Program& program, Side side, int place, DeckCard card);
void note_deck_listeners(State& state, const Program& program, Side side, CardId card);
void derive_deck_listeners(Player& player, const Program& program);
HeldCard take_from_deck(State& state, const Program& program, Side side, int place);

}  // namespace evocard::cardsim::detail
