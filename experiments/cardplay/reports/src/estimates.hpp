#pragma once

#include <string>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/arena/paired_score.hpp"

namespace evocard::cardplay {

/// Adds `games`, `score`, `low` and `high` to an object.
inline nlohmann::ordered_json with_score(nlohmann::ordered_json object,
                                         const arena::PairedScore& score) {
  const arena::Estimate estimate = score.estimate();
  object["games"] = score.games();
  object["score"] = score.games() > 0 ? nlohmann::ordered_json(estimate.value) : nullptr;
  object["low"] = estimate.low;
  object["high"] = estimate.high;
  return object;
}

/// " 61.0% (53.2 to 68.4)", in a column of this width.
constexpr int score_width = 23;
inline std::string score_text(const arena::PairedScore& score) {
  const auto [value, low, high] = score.estimate();
  const std::string text =
      fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * value, 100 * low, 100 * high);
  return fmt::format("{:{}}", score.games() > 0 ? text : "     -", score_width);
}

}  // namespace evocard::cardplay
