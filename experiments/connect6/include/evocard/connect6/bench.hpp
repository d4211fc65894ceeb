#pragma once

#include "evocard/connect6/search.hpp"

namespace evocard::connect6 {

/// One algorithm's totals over all positions.
struct BenchRow {
  SearchOptions options;
  std::int64_t nodes = 0;
  std::int64_t move_generations = 0;
  double cpu_seconds = 0;
  std::vector<Value> values = {};
};

/// Searches each position to `depth` with every algorithm, with and without kept moves.
std::vector<BenchRow> bench(std::span<const Board> positions, const Weights& weights, int depth,
                            bool threat_search);

}  // namespace evocard::connect6
