#pragma once

#include <span>

#include "training_games.hpp"

namespace evocard::cardplay {

/// The games that decide between policies.
struct Duels {
  const TrainingGames& games;
  GameCount& count;
  std::span<const Opponent> league = {};  ///< If it is empty, `league` means `self`.
  bool stops_when_clear = true;

  /// How much more the challenger scores than the holder, on the same deals against the run's
  /// opponents, in at most so many games. The opponent `self` is the holder.
  double lead(const agents::Policy& challenger, const agents::Policy& holder, long most_games,
              Seed seed);

  /// The index of the policy that successive halving leaves, in at most so many games. If they are
  /// too few for all, only the first policies take part.
  std::size_t race(std::span<const agents::Policy> policies, const Opponent& rival, long most_games,
                   Seed seed);
};

}  // namespace evocard::cardplay
