// Monte Carlo tree search on a game of its own. In Nim a move takes stones from one heap, and
// whoever takes the last stone wins.
#include <array>
#include <iostream>
#include <vector>

#include <evocard/mcts/search.hpp>

using namespace evocard;

struct Nim {
  struct State {
    std::array<int, 3> heaps;
    int player;
  };
  struct Move {
    int heap;
    int stones;
  };

  State now;

  /// Nothing is hidden in Nim. A card game would deal the unseen cards here.
  State sample(Random& /*random*/) const { return now; }

  static bool over(const State& state) { return state.heaps == std::array{0, 0, 0}; }
  static int player(const State& state) { return state.player; }

  static std::uint64_t key(const State& state) {
    return derive_seed(state.player, state.heaps[0], state.heaps[1], state.heaps[2]);
  }

  static void choices(const State& state, std::vector<mcts::Choice<Move>>& choices) {
    for (int heap = 0; heap < 3; ++heap) {
      for (int stones = 1; stones <= state.heaps[heap]; ++stones)
        choices.push_back({{heap, stones}});
    }
  }

  static void play(State& state, Move move, Random& /*random*/) {
    state.heaps[move.heap] -= move.stones;
    state.player = 1 - state.player;
  }

  /// Player 0's score after random play. Who is to move at the end has lost.
  static double rollout(State& state, Random& random) {
    for (std::vector<mcts::Choice<Move>> moves; !over(state); moves.clear()) {
      choices(state, moves);
      play(state, random.pick(moves).move, random);
    }
    return state.player == 0 ? 0 : 1;
  }
};

int main() {
  Nim game{{.heaps = {3, 4, 5}, .player = 0}};
  mcts::Search<Nim> search;
  Random random(1);
  bool perfect = true;
  while (!Nim::over(game.now)) {
    const Nim::Move move = search.choose(game, 20000, random);
    std::cout << "Player " << game.now.player << " takes " << move.stones << " from heap "
              << move.heap << '\n';
    Nim::play(game.now, move, random);
    // Player 0 can force a win, by always leaving heaps whose sizes XOR to zero.
    const auto [a, b, c] = game.now.heaps;
    if (game.now.player == 1 && (a ^ b ^ c) != 0) perfect = false;
  }
  std::cout << (perfect ? "Player 0 won with perfect play\n" : "Player 0 made a mistake\n");
  return perfect ? 0 : 1;
}
