#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "evocard/arena/pairing.hpp"
#include "evocard/support/executor.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/random.hpp"

// Matches in any game of two players. Each round gives every pairing one pair of games, which
// share a seed and swap the seats. The games are played in any order and counted in the order of
// the rounds, so no result depends on the number of threads or ranks.
namespace evocard::arena {

/// One game that is to be played.
struct Fixture {
  std::size_t pairing = 0;  ///< Its index among the pairings.
  int a = 0;
  int b = 0;
  long round = 0;
  int leg = 0;    ///< 0 or 1 within the pair. It is also a's seat.
  Seed seed = 0;  ///< Depends only on the match's seed, the two players and the round.

  /// The players in the first and the second seat.
  [[nodiscard]] std::array<int, 2> seats() const {
    return leg == 0 ? std::array{a, b} : std::array{b, a};
  }
  /// Its number among the games of its pairing, from 0.
  [[nodiscard]] long number() const { return 2 * round + leg; }
};

struct MatchOptions {
  int games = 100;  ///< For each pairing. An odd last game has no partner.
  Seed seed = 1;
  std::optional<Sprt> sprt = {};  ///< Ends each pairing once it is settled; `games` is the limit.
  /// Told the games played and planned, by one thread at a time. It may skip some counts.
  std::function<void(long, long)> progress = {};
};

/// Plays the pairings' games and returns them with the results. `play` is called from several
/// threads at once, and must take all its chance from the fixture. Under mpirun every rank makes
/// this call, and all get the results. Throws InputError for bad options, and what `play` throws.
std::vector<Pairing> play_matches(std::vector<Pairing> pairings, const MatchOptions& options,
                                  const Executor& executor,
                                  const std::function<GameResult(const Fixture&)>& play);

/// A game with whatever else its caller wants to know of it, such as its moves.
template <class Details>
struct PlayedGame {
  Fixture fixture;
  GameResult result;
  Details details;
};

/// `play_matches` a block of games at a time, for callers that keep details of the games or save
/// checkpoints. Memory does not grow with the number of games. A block lasts about a second, or
/// twelve times the longest game. Its size depends on the clock, but no result does.
class MatchRunner {
 public:
  /// To resume, pass an earlier runner's `pairings()` and `next_pair()` and the same options, in
  /// which `games` may have grown from an even number. The executor must outlive the runner.
  /// Throws InputError for bad options.
  MatchRunner(std::vector<Pairing> pairings, MatchOptions options, const Executor& executor,
              long next_pair = 0);

  /// Keeps blocks small, for games whose details take much memory.
  void expect_large_details() { max_block_pairs_ = 64L * executor_.threads(); }
  /// Lets Ctrl-C end a block early. The guard must outlive the runner.
  void stop_on(const InterruptGuard& guard) { guard_ = &guard; }

  /// Whether every pairing has had all its games, or is settled.
  [[nodiscard]] bool finished() const;
  /// Whether the last block was cut short, by the guard or by a game that threw Interrupted. The
  /// pairs before that point were counted, and the rest would be played again.
  [[nodiscard]] bool interrupted() const { return interrupted_; }
  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  /// The pairs that are behind it, including those that a settled pairing did not need.
  [[nodiscard]] long next_pair() const { return next_pair_; }
  [[nodiscard]] long planned_games() const { return options_.games * std::ssize(pairings_); }

  /// Plays and counts the next block. `play(fixture)` returns a std::pair of the GameResult and
  /// some Serializable details, and is called as in `play_matches`. `on_pair` then gets each pair
  /// that was counted, in order and on this thread, as a span of one or two PlayedGames.
  template <std::invocable<const Fixture&> Play, class OnPair>
  void play_block(const Play& play, const OnPair& on_pair) {
    using Report = std::invoke_result_t<Play, const Fixture&>;
    using Played = PlayedGame<typename Report::second_type>;
    auto reports = executor_.map(begin_block(), [&](std::size_t index) {
      std::pair<Status, Report> report{};
      report.first = run_game(index, [&](const Fixture& game) { report.second = play(game); });
      return report;
    });

    std::vector<std::pair<Status, GameResult>> results;
    results.reserve(reports.size());
    for (const auto& [status, report] : reports) results.emplace_back(status, report.first);
    count_block(results, [&](std::size_t first_index, std::span<const Fixture> pair) {
      std::array<Played, 2> games{};
      for (const Fixture& game : pair) {
        auto& [result, details] = reports[first_index + game.leg].second;
        games[game.leg] = {game, result, std::move(details)};
      }
      on_pair(std::span<const Played>(games).first(pair.size()));
    });
  }

 private:
  using Clock = std::chrono::steady_clock;
  enum class Status : char { skipped, interrupted, played };
  using BlockResults = std::span<const std::pair<Status, GameResult>>;

  [[nodiscard]] long end_pair() const;
  [[nodiscard]] Fixture fixture_of(long pair, int leg) const;
  [[nodiscard]] bool is_needed(const Fixture& game) const;
  std::size_t begin_block();
  Status run_game(std::size_t index, const std::function<void(const Fixture&)>& play);
  void note_game(Clock::time_point started);
  [[nodiscard]] std::size_t games_before_stop(BlockResults results) const;
  void count_block(BlockResults results,
                   const std::function<void(std::size_t, std::span<const Fixture>)>& on_pair);

  std::vector<Pairing> pairings_;
  MatchOptions options_;
  const Executor& executor_;
  long next_pair_;
  const InterruptGuard* guard_ = nullptr;
  bool interrupted_ = false;

  long max_block_pairs_ = 16'384;
  long block_pairs_ = 0;
  Clock::time_point block_started_;
  std::atomic<long> games_played_ = 0;
  std::mutex noting_;
  Clock::duration longest_game_{};
};

}  // namespace evocard::arena
