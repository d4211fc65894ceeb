#include "evocard/arena/match.hpp"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <set>
#include <string>

#include "common/catch.hpp"
#include "evocard/arena/ratings.hpp"
#include "evocard/support/error.hpp"

using namespace evocard;
using namespace evocard::arena;

namespace {

/// Nim with one heap: take one to three stones, and win by taking the last. The first seat can
/// force a win unless the heap is a multiple of four.
enum class Nim { perfect, takes_one, random };

GameResult play_nim(std::span<const Nim> players, const Fixture& game, int heap) {
  Random random(game.seed);
  for (int seat = 0;; seat = 1 - seat) {
    const Nim player = players[game.seats()[seat]];
    if (player == Nim::perfect) heap -= std::max(heap % 4, 1);
    if (player == Nim::takes_one) heap -= 1;
    if (player == Nim::random) heap -= 1 + random.below(std::min(heap, 3));
    if (heap == 0) return {seat == game.leg ? 1.0 : 0.0};
  }
}

/// The rounds go through heaps of 1 to 4 stones.
auto small_heaps(std::vector<Nim> players) {
  return [players = std::move(players)](const Fixture& game) {
    return play_nim(players, game, 1 + static_cast<int>(game.round % 4));
  };
}

std::vector<std::pair<int, int>> who_meets(const std::vector<Pairing>& pairings) {
  std::vector<std::pair<int, int>> players;
  players.reserve(pairings.size());
  for (const Pairing& pairing : pairings) players.emplace_back(pairing.a, pairing.b);
  return players;
}

}  // namespace

TEST_CASE("A round robin pairs everybody once, and a gauntlet only the first player") {
  using Meetings = std::vector<std::pair<int, int>>;
  CHECK(who_meets(round_robin(4)) == Meetings{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}});
  CHECK(who_meets(gauntlet(4)) == Meetings{{0, 1}, {0, 2}, {0, 3}});
  CHECK(play_matches(round_robin(1), {}, Executor(1), small_heaps({})).empty());
}

TEST_CASE("A match of Nim ends as its theory says") {
  const std::vector<Pairing> pairings =
      play_matches(round_robin(3), {.games = 81}, Executor(2),
                   small_heaps({Nim::perfect, Nim::perfect, Nim::takes_one}));
  // Perfect players split every pair. The odd game has a heap of 1, and the first player starts.
  CHECK(pairings[0].score == PairedScore{{0, 0, 40, 0, 0}, {0, 0, 1}});
  // Taking one stone wins only as the first seat at a heap of 1. At a heap of 4 the perfect player
  // starts, leaves 3, and is given 2.
  CHECK(pairings[1].score == PairedScore{{0, 0, 10, 0, 30}, {0, 0, 1}});
  CHECK(std::array{pairings[1].wins, pairings[1].draws, pairings[1].losses} ==
        std::array<long, 3>{71, 0, 10});
  const std::vector<Estimate> ratings = elo_ratings(3, pairings);
  CHECK(ratings[2].high < ratings[1].low);
}

TEST_CASE("A match finds the exact score of a random player") {
  // From 3 stones it wins at once with the chance 1/3, and otherwise loses, as the second seat too.
  const std::array players{Nim::random, Nim::perfect};
  const auto play = [&](const Fixture& game) { return play_nim(players, game, 3); };
  const Pairing pairing = play_matches(gauntlet(2), {.games = 6000}, Executor(1), play).at(0);
  const auto [score, low, high] = pairing.score.estimate();
  CHECK(low < 1.0 / 6);
  CHECK(high > 1.0 / 6);
  CHECK(high - low == Approx(2 * 1.96 * std::sqrt(2.0 / 9 / 3000) / 2).epsilon(0.05));

  CHECK(play_matches(gauntlet(2), {.games = 6000}, Executor(3), play).at(0) == pairing);
  CHECK(play_matches(gauntlet(2), {.games = 6000, .seed = 2}, Executor(1), play).at(0) != pairing);
}

TEST_CASE("Pairs come in order with their details, share a seed, and swap the seats") {
  const Executor executor(3);
  MatchRunner runner(round_robin(3), {.games = 101}, executor);
  const auto label = [](const Fixture& game) {
    return fmt::format("{} {}", game.pairing, game.number());
  };
  std::set<Seed> seeds;
  std::vector<long> order;
  int wrong = 0;
  while (!runner.finished()) {
    runner.play_block([&](const Fixture& game) { return std::pair(GameResult{0.5}, label(game)); },
                      [&](std::span<const PlayedGame<std::string>> pair) {
                        const Fixture& first = pair.front().fixture;
                        order.push_back(3 * first.round + static_cast<long>(first.pairing));
                        seeds.insert(first.seed);
                        wrong += pair.size() != (first.round == 50 ? 1 : 2);
                        for (const auto& [game, result, details] : pair) {
                          wrong += details != label(game) || game.seed != first.seed;
                          wrong += game.seats()[game.leg] != first.a ||
                                   game.seats()[1 - game.leg] != first.b;
                        }
                      });
  }
  CHECK(wrong == 0);
  CHECK(order.size() == 153);
  CHECK(seeds.size() == 153);
  CHECK(std::ranges::is_sorted(order));
}

TEST_CASE("Forfeits and draws at a limit are scored and counted, and an uncounted game is not") {
  using enum GameResult::Ending;
  const std::array<GameResult, 6> games{
      {{0, forfeit}, {1, forfeit}, {0.5, limit}, {0, forfeit}, {1, uncounted}, {0.5, normal}}};
  const Pairing pairing =
      play_matches(gauntlet(2), {.games = 6}, Executor(1),
                   [&](const Fixture& game) { return games[game.number()]; })[0];
  CHECK(pairing == Pairing{.a = 0,
                           .b = 1,
                           .score = {{0, 1, 1, 0, 0}, {0, 1, 0}},
                           .wins = 1,
                           .draws = 2,
                           .losses = 2,
                           .forfeits = {2, 1},
                           .limit_draws = 1});
}

TEST_CASE("A sequential test ends each pairing at the first pair that settles it") {
  const Sprt sprt{.elo0 = 0, .elo1 = 100};
  const auto play = [](const Fixture& game) {
    return GameResult{game.b == 1 || game.leg == 0 ? 1.0 : 0.0};
  };
  const std::vector<Pairing> pairings =
      play_matches(gauntlet(3), {.games = 1'000'000, .sprt = sprt}, Executor(GENERATE(1, 3)), play);
  // A pair that is won twice adds log(p1 / p0) to the ratio, and a split one log(2 - 2 * p1).
  const double p1 = expected_score(100);
  CHECK(pairings[0].verdict == Sprt::Verdict::elo1);
  CHECK(pairings[0].score.games() == 2 * std::ceil(std::log(19.0) / std::log(2 * p1)));
  CHECK(pairings[1].verdict == Sprt::Verdict::elo0);
  CHECK(pairings[1].score.games() == 2 * std::ceil(-std::log(19.0) / std::log(2 - 2 * p1)));
  CHECK_THAT(sprt.explain(pairings[0].score), mentions("a lead of 100 Elo rather than 0"));
}

TEST_CASE("An interrupted match keeps whole pairs, and resumes to the same result") {
  const bool by_signal = GENERATE(false, true);
  const auto nim = small_heaps({Nim::random, Nim::takes_one, Nim::random});
  const Executor executor(1);
  const InterruptGuard guard;
  MatchRunner runner(round_robin(3), {.games = 30}, executor);
  runner.stop_on(guard);
  const auto until_stopped = [&](const Fixture& game) {
    if (game.round == 4 && game.pairing == 1) {
      if (!by_signal && game.leg == 1) throw Interrupted("stop");
      if (by_signal) std::raise(SIGINT);
    }
    return std::pair(nim(game), 0);
  };
  while (!runner.interrupted()) runner.play_block(until_stopped, [](auto /*pair*/) {});
  CHECK(runner.next_pair() == 13);

  MatchRunner resumed(runner.pairings(), {.games = 40}, executor, runner.next_pair());
  while (!resumed.finished()) {
    resumed.play_block([&](const Fixture& game) { return std::pair(nim(game), 0); },
                       [](auto /*pair*/) {});
  }
  CHECK(resumed.pairings() == play_matches(round_robin(3), {.games = 40}, executor, nim));
}

TEST_CASE("A match refuses bad options, and passes on what a game throws") {
  const auto with = [](const MatchOptions& options) {
    return play_matches(gauntlet(2), options, Executor(1),
                        [](const Fixture&) -> GameResult { throw std::runtime_error("broken"); });
  };
  CHECK_THROWS_WITH(with({.games = 0}), mentions("at least 1 game"));
  CHECK_THROWS_WITH(with({.sprt = Sprt{.elo0 = 20}}), mentions("elo0 must be below"));
  CHECK_THROWS_AS(with({.sprt = Sprt{.alpha = 0}}), InputError);
  CHECK_THROWS_WITH(with({}), "broken");
}
