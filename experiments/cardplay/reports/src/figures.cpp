#include "evocard/cardplay/figures.hpp"

#include <fmt/core.h>

namespace evocard::cardplay {
namespace {

/// What rounds to zero has no sign.
std::string signed_points(double share) {
  const std::string text = fmt::format("{:+.1f}", 100 * share);
  return text.substr(1) == "0.0" ? "0.0" : text;
}

}  // namespace

nlohmann::ordered_json with_score(nlohmann::ordered_json object, const arena::PairedScore& score) {
  const arena::Estimate estimate = score.estimate();
  object["games"] = score.games();
  object["score"] = score.games() > 0 ? nlohmann::ordered_json(estimate.value) : nullptr;
  object["low"] = estimate.low;
  object["high"] = estimate.high;
  return object;
}

nlohmann::ordered_json estimate_json(const std::optional<arena::Estimate>& estimate) {
  if (!estimate) return nullptr;
  return {{"value", estimate->value}, {"low", estimate->low}, {"high", estimate->high}};
}

nlohmann::ordered_json difference_json(const arena::PairedDifference& difference) {
  if (difference.games() == 0) return nullptr;
  nlohmann::ordered_json json = estimate_json(difference.estimate());
  json["games"] = difference.games();
  return json;
}

std::string difference_text(const arena::PairedDifference& difference) {
  if (difference.games() == 0) return "     -";
  const auto [value, low, high] = difference.estimate();
  return fmt::format("{:>6} ({} to {})", signed_points(value), signed_points(low),
                     signed_points(high));
}

}  // namespace evocard::cardplay
