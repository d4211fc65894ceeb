#include "loop/run_folder.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "evocard/support/cluster.hpp"
#include "evocard/support/detail/files.hpp"
#include "evocard/support/detail/text.hpp"
#include "evocard/support/version.hpp"
#include "json/json.hpp"

namespace evocard::gp {
namespace {

namespace fs = std::filesystem;

constexpr const char* settings_file = "settings.json";
constexpr const char* history_file = "history.csv";
constexpr const char* latest_file = "checkpoint.bin";
constexpr const char* previous_file = "checkpoint.previous.bin";
constexpr std::array run_files{previous_file, latest_file, history_file, settings_file};
constexpr std::size_t checkpoint_limit = 256 * mebibyte;

bool is_there(const fs::path& path) {
  std::error_code ignored;  // Writing to the folder reports the same cause.
  return fs::exists(path, ignored);
}

std::string read_checkpoint(const fs::path& path) {
  std::string bytes = read_bytes(path, checkpoint_limit);
  try {
    unseal_checkpoint(bytes);
  } catch (const InputError& error) {
    throw InputError("{}: {}", path.string(), error.what());
  }
  return bytes;
}

void write_generation(const fs::path& folder, const std::string& checkpoint,
                      const std::string& history) {
  const fs::path latest = folder / latest_file;
  if (checkpoint.size() > checkpoint_limit) {
    throw InputError("{}: would pass the limit of {} MiB; use a smaller population",
                     latest.string(), checkpoint_limit / mebibyte);
  }
  // At every moment one of the two is whole.
  if (is_there(latest)) fs::rename(latest, folder / previous_file);
  write_file(latest, checkpoint);
  write_file(folder / history_file, history);
}

/// A setting for a message. Long values are shown from the word in which they begin to differ.
std::string shown_setting(const Settings& settings, const Settings& others,
                          const std::string& name) {
  if (!settings.contains(name)) return "not set";
  const std::string_view value = settings.at(name);
  if (excerpt(value) == value || !others.contains(name)) return excerpt(value);
  const auto common = std::ranges::mismatch(value, others.at(name)).in1 - value.begin();
  const std::size_t from = value.substr(0, common).rfind(' ') + 1;
  return (from > 0 ? "..." : "") + excerpt(value.substr(from));
}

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

std::string RunFolder::claim() {
  return on_first_rank([&] {
    if (options_.resume) return newest_sound_checkpoint();
    for (const char* name : run_files) {
      if (!is_there(options_.folder / name)) continue;
      if (!options_.overwrite) {
        throw InputError(
            "{} already holds a run: add --resume to go on with it or --overwrite to replace it, "
            "or choose another folder",
            options_.folder.string());
      }
      fs::remove(options_.folder / name);
    }
    return std::string();
  });
}

std::string RunFolder::newest_sound_checkpoint() {
  const fs::path latest = options_.folder / latest_file;
  const fs::path previous = options_.folder / previous_file;
  if (!is_there(latest)) return is_there(previous) ? read_checkpoint(previous) : "";
  try {
    return read_checkpoint(latest);
  } catch (const InputError& error) {
    if (!is_there(previous)) throw;
    fmt::print(stderr, "{}\nGoing back to {}.\n", error.what(), previous.string());
    std::string bytes = read_checkpoint(previous);
    // The next save would otherwise put the damaged file in place of the sound one.
    fs::remove(latest);
    return bytes;
  }
}

void RunFolder::check_resumable(const Settings& saved, const Settings& wanted,
                                int generations_done) const {
  Settings all = saved;
  all.insert(wanted.begin(), wanted.end());
  std::string differences;
  for (const auto& [name, value] : all) {
    if (saved.contains(name) && wanted.contains(name) && wanted.at(name) == value) continue;
    differences +=
        fmt::format("\n  {} was {}, and is now {}", excerpt(name),
                    shown_setting(saved, wanted, name), shown_setting(wanted, saved, name));
  }
  if (!differences.empty()) {
    throw InputError("{}: cannot resume with other settings:{}", options_.folder.string(),
                     differences);
  }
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
    saving_ = std::async(std::launch::async, write_generation, options_.folder, checkpoint(),
                         history_csv(history, options_.unit));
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
