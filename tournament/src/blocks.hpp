#pragma once

#include <atomic>
#include <chrono>
#include <mutex>

#include "evocard/cardplay/tournament.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::cardplay {

/// Plays pairs of games a block at a time, so that memory does not grow with their number. Threads
/// wait for each other at the end of a block, so blocks grow until they far outlast any one game.
/// Their sizes depend on the clock, and no result may depend on them.
class Blocks {
 public:
  enum class Results { small, large };

  Blocks(const Conditions& conditions, long planned_games, Results results);

  /// The results of `game(pair, leg)` for both legs of some pairs from `first` on, before `end`.
  /// `games_played` is for the progress report.
  template <class PlayGame>
  auto play(long first, long end, long games_played, const PlayGame& game) {
    const long pairs = begin_block(end - first, games_played);
    return executor_.map(2 * pairs, [&](std::size_t index) {
      const auto started = Clock::now();
      auto result = game(first + static_cast<long>(index / 2), static_cast<int>(index % 2));
      note_game(started);
      return result;
    });
  }

 private:
  using Clock = std::chrono::steady_clock;

  long begin_block(long pairs_left, long games_played);
  void note_game(Clock::time_point started);

  const Conditions& conditions_;
  long planned_games_;
  Executor executor_;
  long max_pairs_;
  long pairs_ = 0;
  Clock::time_point block_started_;
  std::atomic<long> games_played_ = 0;
  std::mutex noting_;
  Clock::duration longest_game_{};
};

}  // namespace evocard::cardplay
