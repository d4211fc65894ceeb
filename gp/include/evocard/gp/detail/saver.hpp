#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "evocard/gp/detail/checkpoint.hpp"
#include "evocard/support/interrupt.hpp"

namespace evocard::gp::detail {

/// Keeps a run's state and history in its folder.
class Saver {
 public:
  using Encode = std::function<std::string()>;

  explicit Saver(const Options& options);

  /// The run that is saved there, if it is to be resumed. This changes no file.
  std::optional<Checkpoint> load(const Settings& settings, GenomeKind kind);
  /// Makes the folder this run's, after `load`.
  void begin(std::span<const Generation> history);

  /// Begins to save, without waiting for the disk, unless saving would take more than a tenth of
  /// the time. If the user has asked to stop, it saves and throws Interrupted.
  void after_generation(const Encode& checkpoint, std::span<const Generation> history);

  /// Saves the last generation as both checkpoints, so that no file depends on the clock.
  void finish(const Encode& checkpoint, std::span<const Generation> history);

 private:
  using Clock = std::chrono::steady_clock;

  void write_history(std::string_view csv) const;

  const Options& options_;
  std::shared_ptr<RunFolder> folder_;
  InterruptGuard interrupts_;
  Clock::time_point next_save_;
  std::future<Clock::time_point> saving_;  ///< Gives the next save's time.
};

}  // namespace evocard::gp::detail
