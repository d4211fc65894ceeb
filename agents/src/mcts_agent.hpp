#pragma once

#include <memory>

#include "evocard/agents/agent.hpp"
#include "evocard/agents/beliefs.hpp"
#include "search_settings.hpp"

namespace evocard::agents {

std::unique_ptr<Agent> make_mcts_agent(const SearchSettings& settings,
                                       std::shared_ptr<const DeckPrior> prior);

}  // namespace evocard::agents
