#pragma once

#include <memory>
#include <optional>

#include "evocard/agents/agent.hpp"
#include "evocard/agents/detail/beliefs.hpp"
#include "evocard/gp/genomes.hpp"

namespace evocard::agents {

struct SearchSettings {
  std::optional<gp::Tree> policy;  ///< Without one, rollouts are random and go to the game's end.
  int iterations = 0;              ///< For each decision and thread; 0 sets no limit.
  int milliseconds = 0;            ///< For each turn; 0 sets no limit.
  int threads = 1;                 ///< Each grows a tree of its own, and they vote.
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
};

std::unique_ptr<Agent> make_mcts_agent(const SearchSettings& settings,
                                       std::shared_ptr<const Lore> lore);

}  // namespace evocard::agents
