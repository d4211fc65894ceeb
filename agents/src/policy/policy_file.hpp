#pragma once

#include "evocard/agents/policy.hpp"

namespace evocard::agents {

/// Its formulas may use `definitions` beside the file's own. Throws InputError.
Policy policy_from(const gp::TreeFile& file, std::vector<Definition> definitions = {});

}  // namespace evocard::agents
