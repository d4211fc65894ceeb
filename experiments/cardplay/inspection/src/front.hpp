#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/agents/policy.hpp"

namespace evocard::cardplay::inspection {

// Each of these is empty for a policy without a front.
std::string front_svg(const agents::Policy& policy);
/// A table of sizes and scores, with the formulas that fit a line.
std::string front_text(const agents::Policy& policy);
nlohmann::ordered_json front_json(const agents::Policy& policy);

}  // namespace evocard::cardplay::inspection
