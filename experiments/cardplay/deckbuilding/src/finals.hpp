#pragma once

#include <span>
#include <vector>

#include "evocard/cardplay/deck_building.hpp"
#include "field_games.hpp"

namespace evocard::cardplay {

/// Elites owe their places partly to luck, so all that is reported comes from fresh games. This
/// measures the map anew, races its best decks, lets the search choose among the last few, and
/// scores the winner. The `rival` is a finalist whatever its games say. It fills in all of the
/// result but the evolution's own figures.
BuiltDeck play_finals(std::span<const cardsim::Deck> elites,
                      const std::optional<cardsim::Deck>& rival, const DeckBuilding& building,
                      const FieldGames& usual, const FieldGames& searching,
                      const gp::Options& options);

}  // namespace evocard::cardplay
