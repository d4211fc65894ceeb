#pragma once

#include "evocard/cardsim/record.hpp"

namespace evocard::cardsim::detail {

/// How far apart two positions are, as a guide for steering: equal ones are 0 apart, and one more
/// right outcome tends to bring them closer.
int distance(const Position& a, const Position& b);

/// The first field in which two unequal positions differ.
Mismatch first_difference(const Position& expected, const Position& actual);

}  // namespace evocard::cardsim::detail
