#pragma once

#include "evocard/cardsim/typed_position.hpp"

namespace evocard::cardsim::detail {

/// A warning for each key that is no part of a position. One that looks like a slip for a key
/// that its object lacks throws InputError instead, if `misspelt` says so.
std::vector<std::string> check_position_keys(const nlohmann::json& position, MisspeltKeys misspelt);

}  // namespace evocard::cardsim::detail
