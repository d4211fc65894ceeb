#pragma once

#include "rules/resolver.hpp"

// Discover and the other choices that a card puts to its player.
namespace evocard::cardsim::detail {

/// Offers three different cards of one source, or one card of each of several.
void make_offer(Resolver& resolver, OfferKind kind, Slice<Source> sources, Context& context);
/// Only the card being played can wait for a pick; any other offer is decided by chance.
void open_offer(Resolver& resolver, const Offer& offer, Context& context);
/// Does what the offer is for with the card at `index`. `picker` decides any offer that follows.
void take_offer(Resolver& resolver, const Offer& offer, int index, Side side, Picker picker);

}  // namespace evocard::cardsim::detail
