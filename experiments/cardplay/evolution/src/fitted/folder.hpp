#pragma once

#include <chrono>

#include "fitted/state.hpp"

namespace evocard::cardplay {

/// Keeps a fitted run's state and history in its folder.
class FittedFolder {
 public:
  /// The options must have a claimed folder, and outlive this. If the run is to be resumed, the
  /// state becomes the saved one.
  FittedFolder(const gp::Options& options, gp::Settings settings, FittedState& state);

  /// Saves, unless saving would take more than a tenth of the time. If the user has asked to stop,
  /// it saves and throws Interrupted.
  void after_generation(const FittedState& state);

  /// Saves the last generation as both checkpoints, so that no file depends on the clock.
  void finish(const FittedState& state) const;

 private:
  using Clock = std::chrono::steady_clock;

  void save(const FittedState& state, int copies) const;

  const gp::Options& options_;
  gp::Settings settings_;
  RunFolder& folder_;
  InterruptGuard interrupts_;
  Clock::time_point next_save_;
};

}  // namespace evocard::cardplay
