#include "evocard/arena/match.hpp"

#include <algorithm>
#include <string>

#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"

namespace evocard::arena {
namespace {

bool is_unsettled(const Pairing& pairing) { return pairing.verdict == Sprt::Verdict::open; }

}  // namespace

std::vector<Pairing> play_matches(std::vector<Pairing> pairings, const MatchOptions& options,
                                  const Executor& executor,
                                  const std::function<GameResult(const Fixture&)>& play) {
  MatchRunner runner(std::move(pairings), options, executor);
  while (!runner.finished()) {
    runner.play_block([&](const Fixture& game) { return std::pair(play(game), '\0'); },
                      [](auto /*pair*/) {});
    if (runner.interrupted()) throw Interrupted("the match was stopped, and has no result");
  }
  return runner.pairings();
}

MatchRunner::MatchRunner(std::vector<Pairing> pairings, MatchOptions options,
                         const Executor& executor, long next_pair)
    : pairings_(std::move(pairings)),
      options_(std::move(options)),
      executor_(executor),
      next_pair_(next_pair) {
  if (options_.games < 1) throw InputError("a match takes at least 1 game, not {}", options_.games);
  if (next_pair < 0) throw InputError("a match cannot resume at pair {}", next_pair);
  if (options_.sprt) options_.sprt->validate();
}

bool MatchRunner::finished() const {
  return next_pair_ >= end_pair() || std::ranges::none_of(pairings_, is_unsettled);
}

long MatchRunner::end_pair() const { return (options_.games + 1L) / 2 * std::ssize(pairings_); }

Fixture MatchRunner::fixture_of(long pair, int leg) const {
  const std::size_t index = pair % std::ssize(pairings_);
  const long round = pair / std::ssize(pairings_);
  const int a = pairings_[index].a;
  const int b = pairings_[index].b;
  return {index, a, b, round, leg, derive_seed(options_.seed, a, b, round)};
}

bool MatchRunner::is_needed(const Fixture& game) const {
  return game.number() < options_.games && is_unsettled(pairings_[game.pairing]);
}

// Threads wait for each other at the end of a block, so blocks grow until they far outlast any one
// game.
std::size_t MatchRunner::begin_block() {
  using namespace std::chrono_literals;
  constexpr int first_pairs_a_thread = 8;
  constexpr int games_in_a_row = 12;
  constexpr double max_growth = 16;
  const long pairs_left = finished() ? 0 : end_pair() - next_pair_;
  const auto plan = [&] {
    const long fewest = first_pairs_a_thread * executor_.threads();
    const auto wanted = std::max<Clock::duration>(1s, games_in_a_row * longest_game_);
    const double growth = std::min(max_growth, 1.0 * wanted / (Clock::now() - block_started_));
    const long pairs =
        std::max(fewest, std::min(max_block_pairs_, static_cast<long>(block_pairs_ * growth)));
    // A small last block would leave threads idle.
    return std::to_string(pairs_left < pairs + pairs / 2 ? pairs_left : pairs);
  };
  block_pairs_ = std::stol(on_first_rank(plan));
  block_started_ = Clock::now();
  longest_game_ = {};
  games_played_ = 2 * next_pair_;
  return 2 * block_pairs_;
}

MatchRunner::Status MatchRunner::run_game(std::size_t index,
                                          const std::function<void(const Fixture&)>& play) {
  const auto started = Clock::now();
  const Fixture game =
      fixture_of(next_pair_ + static_cast<long>(index / 2), static_cast<int>(index % 2));
  const Status status = [&] {
    if (!is_needed(game)) return Status::skipped;
    try {
      if (guard_ != nullptr && guard_->requested()) return Status::interrupted;
      play(game);
      return Status::played;
    } catch (const Interrupted&) {
      return Status::interrupted;
    }
  }();
  note_game(started);
  return status;
}

void MatchRunner::note_game(Clock::time_point started) {
  ++games_played_;
  // Threads meet here only when games are very short, and then one more note changes nothing.
  const std::unique_lock lock(noting_, std::try_to_lock);
  if (!lock) return;
  longest_game_ = std::max(longest_game_, Clock::now() - started);
  if (options_.progress)
    options_.progress(std::min<long>(games_played_, planned_games()), planned_games());
}

// A player's program may catch the signal and end by itself, so a forfeit does not count if this
// process is told to stop too.
std::size_t MatchRunner::games_before_stop(BlockResults results) const {
  const auto first = [&](const auto& matches) -> std::size_t {
    return std::ranges::find_if(results, matches) - results.begin();
  };
  std::size_t end = first([](const auto& game) { return game.first == Status::interrupted; });
  const std::size_t forfeit =
      first([](const auto& game) { return game.second.ending == GameResult::Ending::forfeit; });
  const auto is_told_to_stop = [] { return InterruptGuard::is_imminent() ? "yes" : ""; };
  if (guard_ != nullptr && forfeit < end && !on_first_rank(is_told_to_stop).empty()) end = forfeit;
  return end - end % 2;
}

void MatchRunner::count_block(
    BlockResults results,
    const std::function<void(std::size_t, std::span<const Fixture>)>& on_pair) {
  const std::size_t end = games_before_stop(results);
  interrupted_ = end < results.size();
  for (std::size_t at = 0; at < end && !finished(); at += 2) {
    const std::array pair{fixture_of(next_pair_, 0), fixture_of(next_pair_, 1)};
    ++next_pair_;
    if (!is_needed(pair[0])) continue;
    Pairing& pairing = pairings_[pair[0].pairing];
    const bool is_whole = is_needed(pair[1]);
    if (is_whole) {
      pairing.add(results[at].second, results[at + 1].second);
    } else {
      pairing.add(results[at].second);
    }
    if (options_.sprt) pairing.verdict = options_.sprt->verdict(pairing.score);
    on_pair(at, std::span<const Fixture>(pair).first(is_whole ? 2 : 1));
  }
}

}  // namespace evocard::arena
