#pragma once

#include "evocard/cardsim/game.hpp"

namespace evocard::agents::lethal {

/// A move, and how near to a kill the turn can be expected to come after it.
struct Prospect {
  cardsim::Move move;
  /// The enemy hero's Health and Armor that would be left if every ready character attacked and
  /// every other card did what it would do now. It is 0 or less where that adds up to a kill.
  int shortfall;
  int gain;        ///< What the move itself takes off the shortfall.
  int damage;      ///< What it takes off the enemy hero.
  bool is_chancy;  ///< The figures are then those of one outcome.
  bool wins;
};

struct Outlook {
  InlineVector<Prospect, cardsim::max_moves> prospects;  ///< The best first.
  /// How many things could do more than they seem to, by working together: the cards that can be
  /// played, the hero power, and the board if anything there has an ability.
  int wild_cards = 0;
  int plays = 0;  ///< The moves that were played to find this out.
};

/// Judges the moves by playing each once, so it needs to know nothing of any card.
Outlook outlook_of(const cardsim::GameState& game);

}  // namespace evocard::agents::lethal
