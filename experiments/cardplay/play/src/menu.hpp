#pragma once

#include <string>
#include <vector>

#include "evocard/cardsim/game.hpp"

namespace evocard::cardplay::play {

/// One numbered line. It has several moves where it leaves their target to a second question.
struct MenuEntry {
  std::string words;
  std::vector<cardsim::Move> moves;
};
using Menu = std::vector<MenuEntry>;

/// Every legal move but those of a card's second copy, with the end of the turn last. Where that
/// would push the board off the screen, moves that differ only in their target share an entry.
Menu menu_of(const cardsim::Game& game);

/// An entry for each of the moves.
Menu menu_of(const cardsim::Game& game, const std::vector<cardsim::Move>& moves);

std::string menu_text(const Menu& menu);

}  // namespace evocard::cardplay::play
