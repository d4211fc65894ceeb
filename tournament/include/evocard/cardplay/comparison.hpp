#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "evocard/cardplay/matchups.hpp"

// What a change to a list or to the cards does to a deck, from the same deals with and without it.
namespace evocard::cardplay {

/// It counts only the games that neither side of the comparison forfeited.
struct ScoreChange {
  arena::PairedScore before = {};
  arena::PairedScore after = {};
  arena::PairedDifference difference = {};
};

struct DeckComparison {
  std::size_t deck = 0;  ///< Its place among the decks of the matchups.
  ScoreChange overall = {};
  std::vector<ScoreChange> against = {};  ///< By opponent.
};

struct Comparison {
  enum class Of : std::uint8_t { lists, patch };
  Of subject = Of::lists;
  std::vector<DeckComparison> decks = {};
};

/// The deck, with each card that it shares with `model` in that card's place. A shuffle moves
/// places, so under one seed the two are then dealt alike but for the cards that differ.
cardsim::Deck aligned_with(const cardsim::Deck& model, const cardsim::Deck& deck);

/// Each deck after the first against the first. The results must have kept their points.
Comparison compare_lists(std::span<const DeckResults> results);

/// The same matchups with the cards of another pool. Throws InputError if that lacks one.
Matchups in_other_pool(Matchups matchups, const cardsim::CardPool& own,
                       const cardsim::CardPool& other);

/// Each deck against itself before a patch. The results must have kept their points.
Comparison compare_patch(std::span<const DeckResults> before, std::span<const DeckResults> after);

/// The lead of one score over another from other games, with Newcombe's interval. Each needs games.
std::optional<arena::Estimate> lead_of(const arena::PairedScore& first,
                                       const arena::PairedScore& second);

}  // namespace evocard::cardplay
