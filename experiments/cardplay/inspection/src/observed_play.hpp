#pragma once

#include "evocard/agents/scorer.hpp"
#include "evocard/cardplay/inspection.hpp"

namespace evocard::cardplay::inspection {

/// Watches the policy play against itself, and fills in the profile's rules and habits: everything
/// but the rules' losses.
void observe_play(const cardsim::CardPool& cards, const Settings& settings, Profile& profile);

/// The rewrite that leaves a term out.
agents::Scorer::Rewrite without_term(gp::Tree term);

}  // namespace evocard::cardplay::inspection
