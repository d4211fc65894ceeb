#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "evocard/support/run_folder.hpp"
#include "fitting/learner.hpp"
#include "run.hpp"
#include "structure/subtrees.hpp"

namespace evocard::cardplay {

/// All that a fitted run remembers between generations.
struct FittedState {
  Learner learner;
  std::vector<Subtree> subtrees = {};
  agents::Policy leader = {};  ///< Its tree is empty until there is one.
  std::vector<agents::Policy> league = {};
  std::vector<PolicyLeader> leaders = {};
  std::vector<gp::Ancestor<gp::Tree>> ancestry = {};
  std::vector<gp::Generation> history = {};
  GameCount count = {};
};

/// From the run's start, or else from random weights.
FittedState first_state(const RunSetup& setup, Seed seed);

std::string encode_fitted_checkpoint(const FittedState& state, const gp::Settings& settings);

/// Replaces the state, which gives the language and the cards. Throws InputError unless the bytes
/// are a whole checkpoint in that language.
void decode_fitted_checkpoint(std::string_view bytes, FittedState& state);

RunFolder::Format fitted_checkpoint_format();

}  // namespace evocard::cardplay
