#include "evocard/mcts/search.hpp"

#include "common/catch.hpp"

using namespace evocard;

namespace {

/// Take one to three stones; whoever takes the last wins. The winning move leaves a multiple of 4.
struct Nim {
  struct State {
    int stones;
    int mover;
  };
  using Move = int;
  State start;

  [[nodiscard]] State sample(Random& /*random*/) const { return start; }
  static bool over(const State& state) { return state.stones == 0; }
  static int player(const State& state) { return state.mover; }
  static std::uint64_t key(const State& state) { return state.stones * 2 + state.mover; }
  static void choices(const State& state, std::vector<mcts::Choice<Move>>& choices) {
    for (int take = 1; take <= std::min(3, state.stones); ++take) choices.push_back({take});
  }
  static void play(State& state, Move take, Random& /*random*/) {
    state = {state.stones - take, 1 - state.mover};
  }
  static double rollout(State& state, Random& random) {
    while (!over(state)) play(state, 1 + random.below(std::min(3, state.stones)), random);
    return state.mover;
  }
};

/// Take a sure 0.7, or bet and then guess a hidden coin. A search that peeked would bet.
struct CoinGuess {
  enum class Move : std::uint8_t { settle, bet, heads, tails };
  struct State {
    Move coin;
    int stage = 0;
    double payoff = -1;
  };

  static State sample(Random& random) { return {random.chance(0.5) ? Move::heads : Move::tails}; }
  static bool over(const State& state) { return state.payoff >= 0; }
  static int player(const State& /*state*/) { return 0; }
  static std::uint64_t key(const State& state) { return state.stage; }
  static void choices(const State& state, std::vector<mcts::Choice<Move>>& choices) {
    choices.push_back({state.stage == 0 ? Move::bet : Move::heads});
    choices.push_back({state.stage == 0 ? Move::settle : Move::tails});
  }
  static void play(State& state, Move move, Random& /*random*/) {
    if (move == Move::settle) state.payoff = 0.7;
    if (state.stage++ == 1) state.payoff = move == state.coin ? 1 : 0;
  }
  static double rollout(State& state, Random& random) {
    if (!over(state)) play(state, Move::heads, random);
    return state.payoff;
  }
};

std::uint32_t total_visits(std::span<const mcts::Edge<int>> edges) {
  std::uint32_t total = 0;
  for (const auto& edge : edges) total += edge.visits;
  return total;
}

}  // namespace

TEST_CASE("The search finds the winning move for either player") {
  const int stones = GENERATE(5, 6, 7, 13, 14, 15);
  Nim game{{stones, GENERATE(0, 1)}};
  Random random(1);
  CHECK(mcts::Search<Nim>().choose(game, 3000, random) == stones % 4);
}

TEST_CASE("The search cannot use what its player does not know") {
  CoinGuess game;
  Random random(2);
  CHECK(mcts::Search<CoinGuess>().choose(game, 3000, random) == CoinGuess::Move::settle);
}

TEST_CASE("Transpositions share a node, and a later search keeps the visits") {
  Nim game{{15, 0}};
  Random random(3);
  mcts::Search<Nim> search;
  search.run(game, 2000, random);
  CHECK(search.nodes() <= 30);
  game.start = {12, 1};
  CHECK(total_visits(search.run(game, 1, random)) > 100);
  search.clear();
  CHECK(total_visits(search.run(game, 1, random)) == 1);
}

TEST_CASE("A full arena stops the tree, but not the search") {
  Nim game{{15, 0}};
  Random random(4);
  mcts::Search<Nim> search({.max_nodes = 2});
  CHECK(total_visits(search.run(game, 500, random)) == 500);
  CHECK(search.nodes() == 2);
  game.start = {3, 0};
  CHECK(search.choose(game, 200, random) == 3);
}

TEST_CASE("A search that absorbs another's growth has the same tree") {
  Nim game{{9, 0}};
  Random random(1);
  mcts::Growth<Nim::Move> growth;
  mcts::Search<Nim> first;
  mcts::Search<Nim> second;
  const auto grown = first.run(game, 200, random, &growth);
  second.absorb(growth);
  CHECK(second.nodes() == first.nodes());
  const auto facts = [](const auto& edge) { return std::tuple(edge.move, edge.visits, edge.mean); };
  CHECK(std::ranges::equal(second.run(game, 0, random), grown, {}, facts, facts));
}
