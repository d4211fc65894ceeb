#pragma once

#include "rules/resolver.hpp"

// Cards in decks and hands.
namespace evocard::cardsim::detail {

/// A card that a source gave, and the minion that it copies, if any.
struct Obtained {
  HeldCard card;
  Slot original;
};
using ObtainedCards = InlineVector<Obtained, max_deck>;

/// Up to `count` cards. A list may give the same card again; a zone gives each of its cards once.
ObtainedCards obtain(Resolver& resolver, SourceId from, int count, const Context& context);

/// Returns the card, even if a full hand burnt it.
CardId draw_card(Resolver& resolver, Side side);
/// At random.
void discard(Resolver& resolver, Side side, int count);

}  // namespace evocard::cardsim::detail
