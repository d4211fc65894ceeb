#pragma once

#include <cstdint>
#include <span>

#include "evocard/agents/policy.hpp"
#include "evocard/cardsim/cards.hpp"
#include "evocard/support/random.hpp"

// Everything here runs on one thread.
namespace evocard::cardplay {

struct Playouts {
  std::int64_t games = 0;
  std::int64_t actions = 0;
  double seconds = 0;
  /// A hash of how each game went. Any change to the rules or to chance changes it.
  std::uint64_t signature = 0;
};

/// Whole games, set-up and mulligan included, over every pairing of the decks in turn. The full
/// list of legal moves is made at each step. Both sides play at random or, given one, by a policy.
Playouts run_playouts(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks,
                      std::int64_t games, Seed seed, const agents::Policy* policy = nullptr);

// Rates a second, on half-played games, each measured for about that long.
double copy_rate(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks,
                 double seconds);
/// Positions scored, features included.
double evaluation_rate(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks,
                       const agents::Policy& policy, double seconds);
double iteration_rate(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks,
                      double seconds);

}  // namespace evocard::cardplay
