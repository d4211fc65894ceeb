#pragma once

#include <vector>

#include "evocard/cardplay/evolution.hpp"
#include "structure/vocabulary.hpp"
#include "training_games.hpp"

namespace evocard::cardplay {

/// What a method works with. The training has every default filled in.
struct RunSetup {
  const Training& training;
  const Vocabulary& words;
  const TrainingGames& games;
  const gp::Options& options;

  /// Of `Training::max_games`, what the method may use before its result is measured; 0 is no
  /// limit.
  std::int64_t max_games = 0;
};

struct PolicyLeader {
  agents::Policy policy;
  int generation = 0;
};

/// What a method leaves, before it is measured.
struct RunOutcome {
  agents::Policy best;
  gp::Result<gp::Tree> run = {};
  std::vector<PolicyLeader> leaders = {};    ///< Of up to ten evenly spaced generations.
  std::vector<gp::Tree> smaller_trees = {};  ///< Those that may be on the front.
  GameCount count = {};
};

/// Method::fitted.
RunOutcome run_fitted(const RunSetup& setup);

/// The other methods.
RunOutcome run_population(const RunSetup& setup, Method method);

}  // namespace evocard::cardplay
