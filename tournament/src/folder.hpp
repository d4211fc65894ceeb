#pragma once

#include "evocard/cardplay/tournament.hpp"
#include "evocard/cardplay/tournament_state.hpp"
#include "evocard/support/run_folder.hpp"

namespace evocard::cardplay {

/// Gives `state` the tournament's settings and, if its folder is to be resumed, the saved results.
/// The built-in agents among `makers` become those that the saved games were played with. It
/// changes no file. Throws InputError.
void load_tournament(const cardsim::CardPool& cards, const Tournament& tournament,
                     TournamentState& state, std::span<agents::AgentMaker> makers);

void save_tournament(const RunFolder& folder, const TournamentState& state);

}  // namespace evocard::cardplay
