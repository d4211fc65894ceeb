#pragma once

#include "rules/resolver.hpp"

// Runs blocks of effects. What each effect does is in rules/effects/.
namespace evocard::cardsim::detail {

/// Stops early at a limit, or at an offer that waits for the player.
void run(Resolver& resolver, Block effects, Context& context);
void run_with_it(Resolver& resolver, Block effects, Slot it, const Context& context);
void repeat(Resolver& resolver, Block body, int times, Context& context);

}  // namespace evocard::cardsim::detail
