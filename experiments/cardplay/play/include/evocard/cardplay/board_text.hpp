#pragma once

#include <string>

#include "evocard/cardsim/view.hpp"

namespace evocard::cardplay::play {

/// Both sides and the viewer's hand, for a terminal.
std::string board_text(const cardsim::View& view);

}  // namespace evocard::cardplay::play
