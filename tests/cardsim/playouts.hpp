#pragma once

#include <functional>
#include <string>

#include "evocard/cardsim/game.hpp"

// Random games in bulk. The source is optimised, unlike the tests that call it.
namespace evocard::cardsim::testing {

/// Thirty cards, repeats allowed. Every other deck mixes the classes, for the sake of rare
/// meetings.
Deck random_deck(const CardPool& cards, Random& random);

/// What is wrong with a game between two moves, or nothing.
std::string_view broken_invariant(const GameState& game);

/// Plays random moves to the end, and shows `visit` each before it is made.
Game play_out(Game game, Seed seed, const std::function<void(const Game&, Move)>& visit = {});

/// Plays the games of those seeds on random decks. Returns the first fault, or nothing.
std::string soak(const CardPool& cards, Seed first_seed, std::uint64_t games);

/// The first player's wins under the policy of random_play.json.
int first_player_wins(const CardPool& cards, const Deck& first, const Deck& second, int games,
                      Seed seed);

}  // namespace evocard::cardsim::testing
