#include "blocks.hpp"

#include <algorithm>
#include <string>

#include "evocard/support/cluster.hpp"

namespace evocard::cardplay {

Blocks::Blocks(const Conditions& conditions, long planned_games, Results results)
    : conditions_(conditions),
      planned_games_(planned_games),
      executor_(conditions.threads),
      max_pairs_(results == Results::small ? 16'384 : 64L * executor_.threads()) {}

long Blocks::begin_block(long pairs_left, long games_played) {
  using namespace std::chrono_literals;
  constexpr int first_pairs_a_thread = 8;
  constexpr int games_in_a_row = 12;
  constexpr double max_growth = 16;
  const auto plan = [&] {
    const long fewest = first_pairs_a_thread * executor_.threads();
    const auto wanted = std::max<Clock::duration>(1s, games_in_a_row * longest_game_);
    const double growth = std::min(max_growth, 1.0 * wanted / (Clock::now() - block_started_));
    const long pairs = std::max(fewest, std::min(max_pairs_, static_cast<long>(pairs_ * growth)));
    // A small last block would leave threads idle.
    return std::to_string(pairs_left < pairs + pairs / 2 ? pairs_left : pairs);
  };
  pairs_ = std::stol(on_first_rank(plan));
  block_started_ = Clock::now();
  longest_game_ = {};
  games_played_ = games_played;
  return pairs_;
}

void Blocks::note_game(Clock::time_point started) {
  ++games_played_;
  // Threads meet here only when games are very short, and then one more note changes nothing.
  const std::unique_lock lock(noting_, std::try_to_lock);
  if (!lock) return;
  longest_game_ = std::max(longest_game_, Clock::now() - started);
  if (conditions_.progress)
    conditions_.progress(std::min<long>(games_played_, planned_games_), planned_games_);
}

}  // namespace evocard::cardplay
