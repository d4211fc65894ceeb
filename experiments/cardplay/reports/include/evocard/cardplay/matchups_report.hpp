#pragma once

#include <optional>
#include <span>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/comparison.hpp"

namespace evocard::cardplay {

/// The results of matchups in each form that the command offers; see docs/matchups.md.
struct MatchupsReport {
  const cardsim::CardPool& cards;
  const Matchups& matchups;
  std::span<const DeckResults> results;
  std::optional<Comparison> comparison = {};

  [[nodiscard]] std::string text() const;
  [[nodiscard]] nlohmann::ordered_json json() const;
  [[nodiscard]] std::string page() const;
};

}  // namespace evocard::cardplay
