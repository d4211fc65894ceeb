#pragma once

#include <filesystem>
#include <future>
#include <span>
#include <string>

#include "evocard/gp/options.hpp"
#include "evocard/support/detail/checkpoints.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/interrupt.hpp"
#include "loop/checkpoint.hpp"

namespace evocard::gp {

/// The files of a run. Only the first rank touches them, and all ranks learn what happened.
class RunFolder {
 public:
  explicit RunFolder(const Options& options);

  /// Makes the folder this run's. If it is to be resumed, `state` becomes the one saved there.
  template <Genome G>
  void open(State<G>& state) {
    const Settings settings = state.settings;
    if (const std::string bytes = claim(); !bytes.empty()) {
      try {
        state = decode_checkpoint<G>(bytes);
      } catch (const InputError& error) {
        throw InputError("{}: {}", options_.folder.string(), error.what());
      }
      check_resumable(state.settings, settings, static_cast<int>(state.history.size()));
    }
    write_records(settings, state.history);
  }

  /// Begins to save a generation, so that the next one need not wait for the disk. Throws
  /// Interrupted, once it is saved, if the user has asked to stop.
  void save(const std::function<std::string()>& checkpoint, std::span<const Generation> history);

  /// Waits for the last save, and throws InputError if it failed.
  void finish_saving();

 private:
  /// The bytes of the checkpoint to go on from, if any.
  std::string claim();
  void check_resumable(const Settings& saved, const Settings& wanted, int generations_done) const;
  void write_records(const Settings& settings, std::span<const Generation> history) const;

  const Options& options_;
  Checkpoints checkpoints_;
  InterruptGuard interrupts_;
  std::future<void> saving_;
};

/// The settings with what may change when a run is resumed: the version and the length.
Settings recorded_settings(Settings settings, const Options& options);

}  // namespace evocard::gp
