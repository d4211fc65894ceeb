#pragma once

#include "program/abilities.hpp"

// What follows from compiled effects without running them.
namespace evocard::cardsim::language {

/// What the first of the effects does to the card's target.
Intent intent_of(detail::Block effects, const detail::Program& program);

/// What a secret with these effects needs of `it`.
detail::SecretNeed need_of(detail::Block effects, const detail::Program& program);

}  // namespace evocard::cardsim::language
