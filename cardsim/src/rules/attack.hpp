#pragma once

#include "evocard/cardsim/detail/state.hpp"
#include "program/effects.hpp"

// Enchantments apply to Attack in the order in which they came, and auras on top of them all.
//
// An enchantment adds, sets or doubles, and only one that adds can end on its own: with the turn,
// or for enrage on a full heal. So Attack is a sum with one term for each such addition, which a
// later set makes zero and a later doubling doubles. Keeping the sum of the terms that end
// together gives what a list of enchantments would, with no limit on its length, and no work for a
// minion that is never set or doubled.
//
// Enrage is worked out with the auras, so its term holds only what later enchantments did to it.
namespace evocard::cardsim::detail {

void add_attack(State& state, Slot slot, int amount, Duration duration);
void set_attack(State& state, const Program& program, Slot slot, int attack);
void double_attack(State& state, const Program& program, Slot slot);

void end_attack_of_this_turn(State& state);
/// For those that are fully healed or have lost the ability. A later enrage comes on top.
void end_enrage(State& state, const Program& program);

}  // namespace evocard::cardsim::detail
