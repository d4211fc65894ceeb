#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "evocard/agents/scorer.hpp"
#include "evocard/agents/value_network.hpp"

namespace evocard::agents {

struct SearchSettings {
  std::optional<Scorer> policy;  ///< Without one, rollouts are random and go to the game's end.
  /// Without one, the policy's score stands in for the chance to win.
  std::shared_ptr<const ValueNetwork> value;
  int iterations = 0;    ///< For each decision and thread; 0 sets no limit.
  int milliseconds = 0;  ///< For each turn; 0 sets no limit.
  int threads = 1;
  int max_nodes = 1 << 16;

  int horizon = 2;  ///< Turns that a rollout plays after this one; 0 plays to the game's end.
  /// The part of a rollout's value that is the result of playing on from the horizon to the end.
  float outcome_weight = 0;
  float exploration = 0.6F;
  float share = 0.4F;  ///< Of the turn's remaining time, for one decision.
  bool stops_when_settled = true;
  bool priors = true;
  bool reuse = true;
  bool merge = false;
  bool searches_mulligan = true;
  int mulligan_games = 0;
  long lethal_plays = 0;  ///< The budget for finding a sure kill.
};

/// The defaults that suit a budget and a value. A limit of 0 is no limit.
inline SearchSettings settings_for_budget(int iterations, int milliseconds,
                                          std::shared_ptr<const ValueNetwork> value = nullptr) {
  constexpr int default_iterations = 1000;
  if (iterations == 0 && milliseconds == 0) iterations = default_iterations;
  SearchSettings settings;
  settings.iterations = iterations;
  settings.milliseconds = milliseconds;
  settings.value = std::move(value);
  // Making room for nodes takes time, so a short search reserves fewer.
  const long expected = iterations > 0 ? 8L * iterations : 100L * milliseconds;
  settings.max_nodes = static_cast<int>(std::clamp(expected, 1L << 10, 1L << 18));
  // The clock only guards the mulligan, since a count that it decided would make answers vary.
  const int games_a_millisecond = settings.value ? 8 : 2;
  settings.mulligan_games = iterations > 0 ? iterations : games_a_millisecond * milliseconds;
  // Even the shortest search must not miss a kill, and few positions take much of this.
  settings.lethal_plays = std::max(100'000L, 50 * expected);
  const bool is_short =
      (milliseconds > 0 && milliseconds < 50) || (iterations > 0 && iterations < 2000);
  if (settings.value) {
    // A network's values are true chances, which lie closer together than a policy's scaled scores.
    settings.exploration = 0.25F;
    settings.share = 0.7F;
  } else if (!is_short) {
    // A game's result is slow to get and noisy, so it pays only in a search of many rollouts.
    settings.outcome_weight = 0.5F;
    // Each later decision needs a few iterations, which cost little of a long turn.
    settings.share = 0.8F;
  }
  return settings;
}

}  // namespace evocard::agents
