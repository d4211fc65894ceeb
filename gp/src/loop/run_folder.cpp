#include "loop/run_folder.hpp"

#include <fmt/core.h>

#include "evocard/support/cluster.hpp"
#include "evocard/support/detail/files.hpp"
#include "evocard/support/detail/text.hpp"
#include "evocard/support/version.hpp"
#include "json/json.hpp"

namespace evocard::gp {
namespace {

constexpr const char* settings_file = "settings.json";
constexpr const char* history_file = "history.csv";

}  // namespace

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

Settings recorded_settings(Settings settings, const Options& options) {
  settings["evocard version"] = version();
  settings["generations"] = std::to_string(options.generations);
  return settings;
}

RunFolder::RunFolder(const Options& options)
    : options_(options), checkpoints_(options.folder, ".bin", 256 * mebibyte) {}

std::string RunFolder::claim() {
  return on_first_rank([&] {
    if (options_.resume) return checkpoints_.resume(unseal_checkpoint);
    checkpoints_.start_anew(options_.overwrite);
    return std::string();
  });
}

void RunFolder::check_resumable(const Settings& saved, const Settings& wanted,
                                int generations_done) const {
  require_same_settings(options_.folder, saved, wanted);
  if (generations_done > options_.generations) {
    throw InputError("{}: the run already has {} generations, more than the {} asked for",
                     options_.folder.string(), generations_done, options_.generations);
  }
}

void RunFolder::write_records(const Settings& settings, std::span<const Generation> history) const {
  on_first_rank([&] {
    write_file(options_.folder / settings_file,
               settings_json(recorded_settings(settings, options_)));
    write_file(options_.folder / history_file, history_csv(history, options_.unit));
    return std::string();
  });
}

void RunFolder::finish_saving() {
  on_first_rank([&] {
    if (saving_.valid()) saving_.get();
    return std::string();
  });
}

void RunFolder::save(const std::function<std::string()>& checkpoint,
                     std::span<const Generation> history) {
  on_first_rank([&] {
    finish_saving();
    saving_ = std::async(std::launch::async,
                         [this, bytes = checkpoint(), csv = history_csv(history, options_.unit)] {
                           checkpoints_.save(bytes);
                           write_file(options_.folder / history_file, csv);
                         });
    return std::string();
  });
  if (interrupts_.requested()) {
    finish_saving();
    throw Interrupted(fmt::format(
        "stopped after generation {} of {}, which is saved in {}; to go on, run the same command "
        "with --resume",
        history.size(), options_.generations, options_.folder.string()));
  }
}

}  // namespace evocard::gp
