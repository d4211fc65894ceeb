#pragma once

#include "rules/resolver.hpp"

// Weapons come and go. Both functions run the Deathrattle of the one that goes.
namespace evocard::cardsim::detail {

void equip(Resolver& resolver, Side side, const HeldCard& weapon);
void remove_weapon(Resolver& resolver, Side side);

}  // namespace evocard::cardsim::detail
