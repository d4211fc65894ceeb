#pragma once

#include "rules/resolver.hpp"
#include "rules/zones.hpp"

// Minions enter play, change, and change sides.
namespace evocard::cardsim::detail {

/// The row must have room. Nothing is triggered.
Slot put_on_board(Resolver& resolver, Side side, int place, const Obtained& minion);
/// Does nothing without room. `then` runs, with the minion as `it`, before its arrival triggers.
void summon(Resolver& resolver, const Obtained& minion, Place wanted, Block then,
            const Context& context);
void transform(Resolver& resolver, Slot slot, const Obtained& form);
void silence(Resolver& resolver, Slot slot);
/// Returns the minion's new slot. With no room on the other side it is destroyed where it is.
Slot change_sides(Resolver& resolver, Slot slot);
/// Ends the loan of a minion that was stolen for a turn. Returns its new slot.
Slot give_back(Resolver& resolver, Slot borrowed);

}  // namespace evocard::cardsim::detail
