#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/agents/policy.hpp"

// What can be told of an agent from its name, as parse_agent reads it.
namespace evocard::agents {

/// The policy that it plays by, if any. A run records its identity, since the file or the champion
/// that the name points to can change.
std::optional<Policy> policy_of(std::string_view agent, const cardsim::CardPool& cards);

/// Whether it is `tree` or `mcts`.
bool plays_by_policy(std::string_view agent);
/// Whether it is one of those with a `policy=` of its own.
bool names_policy(std::string_view agent);
/// Whether it is one of those with the built-in champion, named or not.
bool plays_by_champion(std::string_view agent);

/// The existing files that it reads, beside a policy: a search's value network, or what the command
/// of an `exec:` agent names, such as its script and its weights, but does not seem to write.
std::vector<std::filesystem::path> agent_files(std::string_view agent);

/// The name for a file that may be shared. In the command of an `exec:` agent, whatever might be a
/// key or a password becomes ***.
std::string shareable_name(std::string_view agent);

}  // namespace evocard::agents
