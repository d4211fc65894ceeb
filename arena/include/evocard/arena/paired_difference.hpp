#pragma once

#include <array>
#include <optional>

#include "evocard/arena/paired_score.hpp"

namespace evocard::arena {

/// How many more points one thing scored than another, in the same pairs of games.
struct PairedDifference {
  std::array<long, 9> pairs{};    ///< How many pairs gave -2, -1.5 and so on to 2 points more.
  std::array<long, 5> singles{};  ///< How many games without a partner gave -1 to 1 more.

  /// The differences in a pair's games, or nothing for a game that does not count. Anything but a
  /// multiple of 0.5 from -1 to 1 throws std::invalid_argument.
  void add(std::optional<double> first, std::optional<double> second);

  [[nodiscard]] long games() const;
  /// Points a game. Without games it is 0, between -1 and 1.
  [[nodiscard]] Estimate estimate() const;

  bool operator==(const PairedDifference&) const = default;
};

}  // namespace evocard::arena
