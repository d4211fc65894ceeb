#pragma once

#include "rules/resolver.hpp"

// A card's text stops at an offer, and goes on after the player's pick.
namespace evocard::cardsim::detail {

/// Notes what the block of `effect` still has to do.
void pause_block(Resolver& resolver, const Effect& effect, const Context& context);
/// Takes that card of the open offer, and goes on with all that waited for it.
void take_pick(Resolver& resolver, int index);

}  // namespace evocard::cardsim::detail
