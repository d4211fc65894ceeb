#pragma once

#include <cstdint>

#include "evocard/cardsim/game.hpp"

// Hashes and comparisons with which a search finds transpositions and symmetries. No key depends on
// the order of a deck. Keys hold card ids, so they mean nothing in another pool or release.
namespace evocard::cardsim {

/// A coarse key for the nodes of an information-set search within one turn. It reads the boards,
/// the active player's hand, the sizes of the hidden zones and the legal moves, so samples of one
/// view get the same key, and states with one key have the same legal moves, barring a collision.
/// It leaves out rarer differences, such as which enchantment a minion carries.
std::uint64_t turn_key(const GameState& game);

/// A key of what the active player `side` can see: all that is in play but for which Secrets the
/// opponent has, and its own hand and deck.
std::uint64_t observation_key(const GameState& game, Side side);

/// A key of that and of what is hidden from `side`. Of the opponent's hand and deck it reads the
/// sizes and one card each, so it suits determinizations that fill those with copies of one card.
std::uint64_t determinization_key(const GameState& game, Side side);

/// Whether two states look the same to `side`, the active player of both, apart from the cards in
/// hands and decks. It compares 64-bit hashes.
bool same_public_state(const GameState& first, const GameState& second, Side side);

/// The minions that have the same card, stats, keywords and kinds of ability as one in a lower slot
/// of their side. Using or hitting such a minion differs from doing so to the other only by its
/// place and its order of play.
Characters duplicate_minions(const GameState& game);

}  // namespace evocard::cardsim
