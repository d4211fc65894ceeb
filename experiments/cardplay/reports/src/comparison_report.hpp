#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/comparison.hpp"

namespace evocard::cardplay {

std::string comparison_text(const Matchups& matchups, const Comparison& comparison);
nlohmann::ordered_json comparison_json(const Matchups& matchups, const Comparison& comparison);

}  // namespace evocard::cardplay
