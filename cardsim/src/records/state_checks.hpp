#pragma once

#include "evocard/cardsim/detail/program.hpp"
#include "evocard/cardsim/detail/state.hpp"

namespace evocard::cardsim::detail {

/// Throws InputError unless the state keeps the invariants that the rules rely on without checking.
/// Its ids and enumerators must be in range already. It does not ask whether play could reach it.
void check_consistent(const State& state, const CardPool& cards);

/// Throws InputError if the target is a hero, but the text was compiled for minions alone.
void check_target(const Mode& mode, Slot target);

}  // namespace evocard::cardsim::detail
