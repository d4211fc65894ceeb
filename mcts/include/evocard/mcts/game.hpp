#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "evocard/support/random.hpp"

namespace evocard::mcts {

/// A move, and how promising it looks beside the others. Only the ratios of priors matter.
template <class Move>
struct Choice {
  Move move;
  float prior = 1;
};

/// A two-player, zero-sum game as one player sees it at one decision.
///
///   State sample(Random&)     A determinization: a state that agrees with all that the searching
///                             player knows.
///   bool over(state)          Where the tree stops: the game's end, or a horizon before it.
///   int player(state)         Who is to move: 0 or 1.
///   uint64_t key(state)       A hash of what the player to move knows. States with one key share a
///                             node, so they must have the same moves. No key may recur in a game.
///   void choices(state, out)  Appends the moves worth searching; at least one.
///   void play(state, move, Random&)
///   double rollout(state, Random&)
///                             Plays on or estimates, and returns player 0's score from 0 to 1.
template <class G>
concept Game = requires(G& game, typename G::State& state, const typename G::Move& move,
                        std::vector<Choice<typename G::Move>>& choices, Random& random) {
  { game.sample(random) } -> std::same_as<typename G::State>;
  { game.over(state) } -> std::convertible_to<bool>;
  { game.player(state) } -> std::convertible_to<int>;
  { game.key(state) } -> std::convertible_to<std::uint64_t>;
  game.choices(state, choices);
  game.play(state, move, random);
  { game.rollout(state, random) } -> std::convertible_to<double>;
};

}  // namespace evocard::mcts
