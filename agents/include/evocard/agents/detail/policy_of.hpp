#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace evocard::agents {

/// The formula that an agent of this name plays by, if any. A run records it, since the file or the
/// champion that the name points to can change.
std::optional<std::string> policy_of(std::string_view agent);

}  // namespace evocard::agents
