#include <fmt/core.h>

#include "evocard/gp/options.hpp"
#include "evocard/support/text.hpp"

namespace evocard::gp {

std::string history_csv(std::span<const Generation> history, const TrialUnit& unit) {
  std::string csv = fmt::format(
      "generation,best_fitness,mean_fitness,best_size,mean_size,diversity,{},{},cached,estimated,"
      "raced_out,rank_correlation\n",
      csv_text(unit.name + "_played"), csv_text(unit.name + "_saved"));
  for (const Generation& row : history) {
    csv += fmt::format("{},{:.6g},{:.6g},{},{:.2f},{:.3f},{},{},{},{},{},{}\n", row.number,
                       row.best_fitness, row.mean_fitness, row.best_size, row.mean_size,
                       row.diversity, row.trials_played * unit.per_trial,
                       row.trials_saved * unit.per_trial, row.cached, row.estimated, row.raced_out,
                       row.rank_correlation ? fmt::format("{:.3f}", *row.rank_correlation) : "");
  }
  return csv;
}

}  // namespace evocard::gp
