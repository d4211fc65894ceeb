#include "evocard/gp/saver.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/gp/detail/checkpoint.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/run_folder.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/version.hpp"

namespace evocard::gp {

RunFolder::Format detail::checkpoint_format(GenomeKind kind, std::optional<GenomeKind> former) {
  return {.extension = ".bin",
          .max_checkpoint_bytes = 256 * mebibyte,
          .length_name = "generations",
          .settings_in =
              [=](std::string_view saved) {
                return decode_checkpoint(saved, kind, former).run.settings;
              },
          .settings_json = settings_json};
}

std::string settings_json(const Settings& settings) {
  nlohmann::ordered_json document{{"format", "evocard run"}, {"version", 1}};
  for (const auto& [name, value] : settings)
    document["settings"][valid_utf8(name)] = valid_utf8(value);
  return document.dump(2) + '\n';
}

Settings recorded_settings(Settings settings, const Options& options) {
  settings["evocard version"] = version();
  settings["generations"] = std::to_string(options.generations);
  return settings;
}

std::shared_ptr<RunFolder> claim_folder(const Options& options) {
  if (options.claimed_folder || options.folder.empty()) return options.claimed_folder;
  return std::make_shared<RunFolder>(
      RunFolder::Request{options.folder, options.resume, options.overwrite});
}

Saver::Saver(const Options& options) : options_(options), folder_(claim_folder(options)) {}

std::string Saver::load(RunFolder::Format format, const Settings& settings) {
  format.migrate = options_.migrate_settings;
  return folder_->load(std::move(format), settings);
}

void Saver::begin(std::span<const Generation> history) {
  if (std::ssize(history) > options_.generations) {
    throw InputError("{}: the run already has {} generations, more than the {} asked for",
                     folder_->path().string(), history.size(), options_.generations);
  }
  folder_->begin(options_.generations);
  on_first_rank([&] {
    write_history(history_csv(history, options_.unit));
    return std::string();
  });
}

void Saver::write_history(std::string_view csv) const {
  write_file(folder_->path() / "history.csv", csv);
}

void Saver::after_generation(const Encode& checkpoint, std::span<const Generation> history) {
  if (interrupts_.requested()) {
    finish(checkpoint, history);
    throw folder_->stopped_after(
        fmt::format("generation {} of {}", history.size(), options_.generations));
  }
  on_first_rank([&] {
    if (saving_.valid() && saving_.wait_for(Clock::duration()) == std::future_status::ready)
      next_save_ = saving_.get();
    const Clock::time_point started = Clock::now();
    if (saving_.valid() || started < next_save_) return std::string();
    saving_ = std::async(std::launch::async, [this, started, bytes = checkpoint(),
                                              csv = history_csv(history, options_.unit)] {
      folder_->save(bytes);
      write_history(csv);
      return started + 10 * (Clock::now() - started);
    });
    return std::string();
  });
}

void Saver::finish(const Encode& checkpoint, std::span<const Generation> history) {
  on_first_rank([&] {
    if (saving_.valid()) saving_.get();
    const std::string bytes = checkpoint();
    folder_->save(bytes);
    folder_->save(bytes);
    write_history(history_csv(history, options_.unit));
    return std::string();
  });
}

}  // namespace evocard::gp
