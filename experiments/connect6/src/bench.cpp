#include "evocard/connect6/bench.hpp"

#include <ctime>

namespace evocard::connect6 {

std::vector<BenchRow> bench(std::span<const Board> positions, const Weights& weights, int depth,
                            bool threat_search) {
  std::vector<BenchRow> rows;
  for (const Algorithm algorithm : {Algorithm::alpha_beta, Algorithm::pvs, Algorithm::mtdf}) {
    for (const bool keep_moves : {false, true}) {
      BenchRow row{
          {.algorithm = algorithm, .keep_moves = keep_moves, .threat_search = threat_search}};
      Search search(weights, row.options);
      const std::clock_t start = std::clock();
      for (const Board& position : positions) {
        const SearchResult result = search.run(position, {.depth = depth});
        row.nodes += result.nodes;
        row.move_generations += result.move_generations;
        row.values.push_back(result.value);
      }
      row.cpu_seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

}  // namespace evocard::connect6
