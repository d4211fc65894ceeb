#pragma once

#include <memory>
#include <string_view>

#include "evocard/agents/agent.hpp"
#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/scorer.hpp"

// Agents for a policy that is in memory. A DeckPrior is slow to make, so many should share one.
namespace evocard::agents {

/// The agent `tree`.
std::unique_ptr<Agent> make_tree_agent(const Scorer& policy,
                                       std::shared_ptr<const DeckPrior> prior);

/// `tree` or `mcts:OPTIONS`, with this policy in place of its own. Throws InputError.
AgentMaker agent_with_policy(std::string_view agent, const Policy& policy,
                             const std::shared_ptr<const DeckPrior>& prior);

}  // namespace evocard::agents
