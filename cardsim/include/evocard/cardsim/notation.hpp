#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/game.hpp"

// Moves as text; docs/formats.md has the notation. Each function takes the game as it stands before
// the move, and a Move that is passed in must be legal there.
namespace evocard::cardsim {

/// "play 3 @2 #1 >e0". A minion at the far right has no "@" unless it was placed there by number.
std::string move_text(const GameState& game, Move move);

/// The legal moves as records and the agent protocol list them: sorted, without places.
std::vector<std::string> legal_move_texts(const GameState& game);

/// The legal move that the text names, if there is one. Letter case and spacing do not matter.
std::optional<Move> parse_move(const GameState& game, std::string_view text);

/// The same, but throws IllegalMove with the cause if the text names no legal move. So
/// `game.play(checked_move(game, text), chance)` is safe with any text.
Move checked_move(const GameState& game, std::string_view text);

/// "Play Fireball on the enemy Chillwind Yeti (4/5)". For a listener who is not the mover, secrets,
/// picks and mulligans keep their cards hidden.
std::string move_in_words(const GameState& game, Move move,
                          std::optional<Side> listener = std::nullopt);

}  // namespace evocard::cardsim
