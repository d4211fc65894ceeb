#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/deck_building.hpp"

namespace evocard::cardplay {

/// A built deck in each form that the command offers; see docs/building.md.
struct BuildingReport {
  const cardsim::CardPool& cards;
  const DeckBuilding& building;
  const BuiltDeck& built;

  /// The deck in the form of the game's export.
  [[nodiscard]] std::string list() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] nlohmann::ordered_json json() const;
  /// A row for each cell of the map.
  [[nodiscard]] std::string map_csv() const;
  [[nodiscard]] std::string page() const;
};

}  // namespace evocard::cardplay
