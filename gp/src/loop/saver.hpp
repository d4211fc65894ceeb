#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <span>
#include <string>

#include "evocard/gp/options.hpp"
#include "evocard/support/run_folder.hpp"
#include "loop/checkpoint.hpp"

namespace evocard::gp {

/// Keeps a run's state and history in its folder.
class Saver {
 public:
  using Encode = std::function<std::string()>;

  explicit Saver(const Options& options);

  /// Makes the folder this run's. If it is to be resumed, `state` becomes the one saved there.
  template <Genome G>
  void open(State<G>& state) {
    const std::string bytes = load(state.settings, [](std::string_view checkpoint) {
      return decode_checkpoint<G>(checkpoint).settings;
    });
    if (!bytes.empty()) {
      Settings settings = std::move(state.settings);
      state = decode_checkpoint<G>(bytes);
      state.settings = std::move(settings);
    }
    begin(state.history);
  }

  /// Begins to save, without waiting for the disk, unless saving would take more than a tenth of
  /// the time. If the user has asked to stop, it saves and throws Interrupted.
  void after_generation(const Encode& checkpoint, std::span<const Generation> history);

  /// Saves the last generation as both checkpoints, so that no file depends on the clock.
  void finish(const Encode& checkpoint, std::span<const Generation> history);

 private:
  using Clock = std::chrono::steady_clock;

  std::string load(const Settings& settings, std::function<Settings(std::string_view)> settings_in);
  void begin(std::span<const Generation> history);
  void write_history(std::string_view csv) const;

  const Options& options_;
  std::shared_ptr<RunFolder> folder_;
  InterruptGuard interrupts_;
  Clock::time_point next_save_;
  std::future<Clock::time_point> saving_;  ///< Gives the next save's time.
};

/// The settings with what may change when a run is resumed: the version and the length.
Settings recorded_settings(Settings settings, const Options& options);

}  // namespace evocard::gp
