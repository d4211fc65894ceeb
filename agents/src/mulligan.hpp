#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/scorer.hpp"
#include "evocard/agents/value_network.hpp"

namespace evocard::agents {

/// Every mulligan with its chance to win, the best first, from about that many games of the
/// policy, which `value` cuts short unless it is null. The games have a seed of their own, so one
/// hand always gets one answer.
std::vector<Candidate> rate_mulligans(
    const cardsim::GameState& visible, const Beliefs& beliefs, const Scorer& policy,
    const ValueNetwork* value, int games,
    std::optional<std::chrono::steady_clock::time_point> deadline);

}  // namespace evocard::agents
