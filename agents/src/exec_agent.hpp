#pragma once

#include <chrono>
#include <string_view>

#include "evocard/agents/agent.hpp"

namespace evocard::agents {

/// The agent `exec:COMMAND`. Each game starts the shell command anew, and ends it with all its
/// children. Throws InputError if there is no command.
AgentMaker exec_agent_maker(std::string_view command, std::chrono::milliseconds move_time_limit);

}  // namespace evocard::agents
