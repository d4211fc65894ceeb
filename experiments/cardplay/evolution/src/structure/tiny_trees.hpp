#pragma once

#include <vector>

#include "evocard/cardplay/situations.hpp"
#include "fitting/model.hpp"
#include "structure/vocabulary.hpp"

namespace evocard::cardplay {

/// Below this many nodes, a weight takes the room of a whole feature, so pruning a fitted sum gives
/// a poor tree.
constexpr int least_fitted_nodes = 24;

/// Up to `count` sums of at most `max_nodes` that are worth trying in games, best first. A beam
/// search finds those that lose the least, by the teacher's scores, in the situations. If there is
/// an `incumbent`, half are sums that differ from it in one term. There is at least one.
std::vector<gp::Tree> tiny_trees(const Model& teacher, const Vocabulary& words,
                                 const Situations& sample, int max_nodes, std::size_t count,
                                 const gp::Tree& incumbent, Random& random);

}  // namespace evocard::cardplay
