#include "evocard/cardplay/benchmark.hpp"

#include <chrono>

#include "evocard/agents/agent.hpp"
#include "evocard/agents/rollout.hpp"

namespace evocard::cardplay {

using namespace cardsim;

namespace {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// `play_some` returns how many moves it made.
Playouts play_out(const CardPool& cards, std::span<const Deck> decks, std::int64_t games, Seed seed,
                  auto play_some) {
  const Stopwatch stopwatch;
  Playouts result;
  for (; result.games < games; ++result.games) {
    const auto pairing = static_cast<std::size_t>(result.games);
    Chance chance(derive_seed(seed, result.games, 0));
    Random random(derive_seed(seed, result.games, 1));
    GameState game(cards, decks[pairing % decks.size()],
                   decks[pairing / decks.size() % decks.size()], chance);
    std::int64_t actions = 0;
    while (!game.over()) actions += play_some(game, chance, random);
    result.actions += actions;
    result.signature = derive_seed(result.signature, actions, game.turn(),
                                   game.player(0).hero().health(), game.player(1).hero().health());
  }
  result.seconds = stopwatch.seconds();
  return result;
}

/// Games in their middle, with a real decision to make.
std::vector<GameState> half_played(const CardPool& cards, std::span<const Deck> decks) {
  constexpr std::size_t count = 16;
  constexpr int middle_turn = 10;
  std::vector<GameState> games;
  MoveList moves;
  for (Seed seed = 0; games.size() < count && seed < 100 * count; ++seed) {
    Chance chance(seed);
    Random random(seed);
    GameState game(cards, random.pick(decks), decks[seed % decks.size()], chance);
    for (game.legal_moves(moves); !game.over() && game.turn() < middle_turn;
         game.legal_moves(moves)) {
      game.play(random_move(game, moves, random), chance);
    }
    if (moves.size() > 2) games.push_back(game);
  }
  return games;
}

/// `work` returns how many things it did.
double rate(double seconds, auto work) {
  const Stopwatch stopwatch;
  double done = 0;
  do done += work();
  while (stopwatch.seconds() < seconds);
  return done / stopwatch.seconds();
}

}  // namespace

Playouts run_playouts(const CardPool& cards, std::span<const Deck> decks, std::int64_t games,
                      Seed seed, const agents::Policy* policy) {
  if (policy == nullptr) {
    MoveList moves;
    return play_out(cards, decks, games, seed,
                    [&](GameState& game, Chance& chance, Random& random) {
                      game.legal_moves(moves);
                      game.play(random_move(game, moves, random), chance);
                      return 1;
                    });
  }
  agents::Rollout rollout(agents::Scorer(*policy, cards));
  return play_out(cards, decks, games, seed, [&](GameState& game, Chance& chance, Random&) {
    return rollout.play_turn(game, chance);
  });
}

double copy_rate(const CardPool& cards, std::span<const Deck> decks, double seconds) {
  constexpr int rounds = 100;
  const std::vector<GameState> games = half_played(cards, decks);
  return rate(seconds, [&] {
    for (int round = 0; round < rounds; ++round) {
      for (const GameState& game : games) {
        const GameState copy = game;
        asm volatile("" : : "r"(&copy) : "memory");  // Keeps the compiler from dropping the copy.
      }
    }
    return static_cast<double>(rounds * games.size());
  });
}

double evaluation_rate(const CardPool& cards, std::span<const Deck> decks,
                       const agents::Policy& policy, double seconds) {
  const std::vector<GameState> games = half_played(cards, decks);
  agents::Scorer scorer(policy, cards);
  return rate(seconds,
              [&] { return static_cast<double>(scorer.score_positions(games, 1).size()); });
}

double iteration_rate(const CardPool& cards, std::span<const Deck> decks, double seconds) {
  constexpr int iterations = 500;
  const std::vector<GameState> games = half_played(cards, decks);
  const agents::AgentMaker make =
      agents::parse_agent("mcts:iterations=" + std::to_string(iterations), cards);
  Random random(1);
  return rate(seconds, [&] {
    for (const GameState& game : games) make()->choose(View(game, game.active()), random);
    return static_cast<double>(iterations * games.size());
  });
}

}  // namespace evocard::cardplay
