#pragma once

#include <vector>

#include "evocard/connect6/features.hpp"
#include "evocard/connect6/tuning.hpp"

namespace evocard::connect6 {

/// Positions, each with what its side to move went on to score.
struct PositionBlock {
  /// A block's columns fit the processor's cache.
  static constexpr std::size_t capacity = 512;

  /// The Features, as columns that are `capacity` long.
  std::vector<float> features = std::vector<float>(capacity * feature_count);
  std::vector<float> results;

  [[nodiscard]] gp::Columns columns() const { return {features.data(), capacity}; }
};

using StoredPositions = std::vector<PositionBlock>;

/// Plays games of the starting weights against themselves, and keeps the positions that a search
/// would have to evaluate: those with no quick win by threats.
StoredPositions store_positions(const Tuning& tuning, long games, Seed seed,
                                const Executor& executor);

}  // namespace evocard::connect6
