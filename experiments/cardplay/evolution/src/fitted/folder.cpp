#include "fitted/folder.hpp"

#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"

namespace evocard::cardplay {

FittedFolder::FittedFolder(const gp::Options& options, gp::Settings settings, FittedState& state)
    : options_(options), settings_(std::move(settings)), folder_(*options.claimed_folder) {
  RunFolder::Format format = fitted_checkpoint_format();
  format.migrate = options.migrate_settings;
  if (const std::string saved = folder_.load(format, settings_); !saved.empty())
    at_place(folder_.path().string(), [&] { decode_fitted_checkpoint(saved, state); });
  if (std::ssize(state.history) > options.generations) {
    throw InputError("{}: the run already has {} generations, more than the {} asked for",
                     folder_.path().string(), state.history.size(), options.generations);
  }
  folder_.begin(options.generations);
  on_first_rank([&] {
    save(state, 0);
    return std::string();
  });
}

void FittedFolder::save(const FittedState& state, int copies) const {
  const std::string bytes = copies > 0 ? encode_fitted_checkpoint(state, settings_) : "";
  for (int copy = 0; copy < copies; ++copy) folder_.save(bytes);
  write_file(folder_.path() / "history.csv", gp::history_csv(state.history, options_.unit));
}

void FittedFolder::after_generation(const FittedState& state) {
  if (interrupts_.requested()) {
    finish(state);
    throw folder_.stopped_after(
        fmt::format("generation {} of {}", state.history.size(), options_.generations));
  }
  on_first_rank([&] {
    if (const Clock::time_point started = Clock::now(); started >= next_save_) {
      save(state, 1);
      next_save_ = started + 10 * (Clock::now() - started);
    }
    return std::string();
  });
}

void FittedFolder::finish(const FittedState& state) const {
  on_first_rank([&] {
    save(state, 2);
    return std::string();
  });
}

}  // namespace evocard::cardplay
