#pragma once

#include "rules/resolver.hpp"

// Minions that have died.
namespace evocard::cardsim::detail {

/// They leave the board together. Then their Deathrattles and the survivors' triggers run, in
/// order of play.
void remove_dead(Resolver& resolver, Characters dead);

}  // namespace evocard::cardsim::detail
