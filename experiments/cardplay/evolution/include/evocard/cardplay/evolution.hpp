#pragma once

#include <string>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/gp/evolve.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::cardplay {

enum class Primitives : std::uint8_t { thesis, full };

/// The score that a node costs in selection: a term must win a game in 5,000 to be worth its room.
constexpr double default_parsimony = 0.00005;

struct Training {
  std::vector<cardsim::Deck> decks;
  Primitives primitives = Primitives::full;
  int games = 72;  ///< In a full evaluation; an odd number is rounded up to whole pairs.
  /// Agents to play against, in rotation; "league" is one of the bests of earlier generations.
  std::vector<std::string> opponents = {"league", "greedy", "league", "league"};
  int max_nodes = 80;
};

/// Evolves a policy whose fitness is its score in seat-swapped mirror games. Throws InputError,
/// also if an opponent forfeits.
gp::Result<gp::Tree> evolve_policy(const cardsim::CardPool& cards, const Training& training,
                                   gp::Options options);

/// Every game that the run played, validation too.
inline std::int64_t games_played(const gp::Result<gp::Tree>& result) {
  return 2 * result.evaluations;
}

}  // namespace evocard::cardplay
