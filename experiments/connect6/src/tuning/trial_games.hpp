#pragma once

#include "evocard/connect6/search.hpp"
#include "evocard/support/random.hpp"

namespace evocard::connect6 {

/// A game that lasts this long is called a draw. Few do, and they would take most of the time.
constexpr int most_stones_in_trial = 101;

struct Ending {
  std::optional<Colour> winner;
  /// On the board when the win was proved.
  int stones = most_stones_in_trial;
};

/// A game from a varied opening. `colour` is the challenger's.
Ending play_game(const Weights& challenger, const Weights& holder, Colour colour, int nodes,
                 Seed seed);

}  // namespace evocard::connect6
