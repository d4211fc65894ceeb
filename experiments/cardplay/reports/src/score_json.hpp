#pragma once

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

}  // namespace evocard::cardplay
