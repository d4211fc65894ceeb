#pragma once

#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardplay/situations.hpp"

namespace evocard::cardplay::inspection {

/// The share of the decisions in which two columns of scores take the same move.
double agreement(const Situations& positions, std::span<const float> first,
                 std::span<const float> second);

/// All that the positions tell about one word of a policy: everything but the loss.
Influence probe_influence(const Situations& positions, const cardsim::CardPool& cards,
                          const agents::Policy& policy, std::size_t word);

/// The rewrite that holds a word at a value.
agents::Scorer::Rewrite held_at(std::size_t word, float value);

}  // namespace evocard::cardplay::inspection
