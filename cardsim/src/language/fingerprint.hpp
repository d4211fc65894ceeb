#pragma once

#include "language/catalogue.hpp"

namespace evocard::cardsim::language {

/// A hash of what the definitions say. Layout, comments and the wording of descriptions are no part
/// of it.
std::uint64_t fingerprint(const Catalogue& catalogue);

}  // namespace evocard::cardsim::language
