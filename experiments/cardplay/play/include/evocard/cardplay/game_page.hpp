#pragma once

#include <string>

#include "evocard/cardsim/record.hpp"

namespace evocard::cardplay::play {

/// A page that steps through the game. It shows the record's own positions, also where the rules
/// do not give them.
std::string game_page(const cardsim::Record& record, const cardsim::CardPool& cards);

}  // namespace evocard::cardplay::play
