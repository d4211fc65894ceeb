#pragma once

#include <string_view>

#include "evocard/cardsim/detail/traits.hpp"

namespace evocard::cardsim::detail {

/// Snapshots store traits under these names, so a released one must not change. Gives nothing for a
/// number that is no trait.
std::string_view trait_name(Trait trait);

}  // namespace evocard::cardsim::detail
