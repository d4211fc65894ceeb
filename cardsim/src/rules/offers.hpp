#pragma once

#include "rules/resolver.hpp"

// Discover and the other choices that a card puts to its player.
namespace evocard::cardsim::detail {

// Those that return a place give the card that was picked, and no card while the pick is awaited.

/// Three different cards of one source, or one card of each of several.
Offer offer_of(Resolver& resolver, OfferKind kind, Slice<Source> sources, const Context& context);
/// One card of the answers and two of the decoys that are no answers, in random order.
Offer riddle_of(Resolver& resolver, const effect::Guess& riddle, const Context& context);
/// Only the card being played can wait for a pick; any other offer is decided by chance.
CardPlace open_offer(Resolver& resolver, const Offer& offer, Context& context);
/// Does what the offer is for with the card at `index`. `picker` decides any offer that follows.
CardPlace take_offer(Resolver& resolver, const Offer& offer, int index, Side side, Picker picker);
/// Takes a card of the offer from where it lies.
HeldCard take_offered(Resolver& resolver, const Offer& offer, int index, Side side);

/// Runs the block of the effect that made an offer, for the card that was picked.
void after_pick(Resolver& resolver, Block then, CardPlace picked, const Context& context);
void after_pick(Resolver& resolver, const effect::Guess& riddle, CardPlace picked,
                const Context& context);

}  // namespace evocard::cardsim::detail
