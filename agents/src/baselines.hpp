#pragma once

#include <memory>

#include "evocard/agents/agent.hpp"
#include "evocard/agents/beliefs.hpp"

// Fixed opponents that stand for entries of the Hearthstone AI Competition. docs/agents.md defines
// them; they are yardsticks, so they must not be made stronger or weaker.
namespace evocard::agents {

enum class Baseline : std::uint8_t { random, greedy, thesis, lookahead_2019, lookahead_2020 };

std::unique_ptr<Agent> make_baseline(Baseline baseline, std::shared_ptr<const DeckPrior> prior);

}  // namespace evocard::agents
