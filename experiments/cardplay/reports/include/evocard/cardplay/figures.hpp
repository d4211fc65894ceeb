#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "evocard/arena/paired_difference.hpp"

// Scores and differences as every report writes them.
namespace evocard::cardplay {

/// Fits any score or difference with its interval, so that tables line up.
constexpr std::size_t interval_width = 23;

/// Adds `games`, `score`, `low` and `high` to an object.
nlohmann::ordered_json with_score(nlohmann::ordered_json object, const arena::PairedScore& score);

/// `value`, `low` and `high`, or null.
nlohmann::ordered_json estimate_json(const std::optional<arena::Estimate>& estimate);

/// The same with `games`, or null without any.
nlohmann::ordered_json difference_json(const arena::PairedDifference& difference);

/// "  +1.5 (-0.2 to +3.1)" in points of score, or a dash. In a column, the decimal points line up.
std::string difference_text(const arena::PairedDifference& difference);

}  // namespace evocard::cardplay
