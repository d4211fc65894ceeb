#pragma once

#include <cstdint>
#include <span>

#include "language/syntax.hpp"

namespace evocard::cardsim::language {

/// Extends a hash with what the definitions say. Layout and comments are no part of it.
std::uint64_t fingerprint(std::span<const Definition> definitions, std::uint64_t earlier);

}  // namespace evocard::cardsim::language
