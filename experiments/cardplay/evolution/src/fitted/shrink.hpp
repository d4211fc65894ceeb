#pragma once

#include <vector>

#include "fitted/duel.hpp"
#include "fitted/state.hpp"

namespace evocard::cardplay {

/// The winner of a race, in at most so many games, among the `tiny_trees` of a teacher.
agents::Policy best_tiny_tree(const Model& teacher, const Vocabulary& words, int nodes,
                              const gp::Tree& incumbent, Duels& duels, long games, Seed seed);

/// Trees for the front, largest first, in at most so many games. They have no class weights, and
/// share the leader's worths.
std::vector<gp::Tree> smaller_trees(const RunSetup& setup, const FittedState& state,
                                    std::int64_t games, Seed seed, GameCount& count);

}  // namespace evocard::cardplay
