#pragma once

#include "evocard/cardsim/detail/state.hpp"

// A paused block holds its effect's place in the whole Program, which moves when cards are added. A
// snapshot holds the effect's number within the text of its own card instead.
namespace evocard::cardsim::detail {

struct Program;

void number_paused_effects_by_card(State& state, const Program& program);
/// The inverse. Throws InputError if a card has no such effect.
void number_paused_effects_by_program(State& state, const Program& program);

}  // namespace evocard::cardsim::detail
