#pragma once

#include <functional>
#include <vector>

#include "evocard/agents/policy.hpp"
#include "evocard/agents/value_network.hpp"

namespace evocard::cardplay {

/// How to learn a value network from a policy's games against itself.
struct ValueLearning {
  agents::Policy policy;
  std::vector<cardsim::Deck> decks;
  int games = 100'000;
  int passes = 3;  ///< Over all the games.
  Seed seed = 1;
  int threads = 0;
  std::function<void(long done, long total)> progress = {};
};

struct LearntValue {
  agents::ValueNetwork network;
  /// Over the turns of further games: the mean square of the result less the predicted chance. An
  /// even guess has 0.25.
  double brier_score;
  int test_games;
};

/// The result does not depend on the threads or the ranks.
LearntValue learn_value(const cardsim::CardPool& cards, const ValueLearning& learning);

}  // namespace evocard::cardplay
