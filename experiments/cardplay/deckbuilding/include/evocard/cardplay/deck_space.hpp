#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/decks/collection.hpp"
#include "evocard/gp/genomes.hpp"

namespace evocard::cardplay {

using CardCounts = std::map<cardsim::CardId, int>;

/// What a deck must meet, beside the rules of deck building and the format of the card pool.
struct DeckConstraints {
  cardsim::HeroClass hero_class = cardsim::HeroClass::neutral;
  std::optional<cardsim::Deck> from = {};  ///< The deck to begin with.
  std::optional<int> swaps = {};           ///< The most copies of it that may be replaced.
  CardCounts keep = {};                    ///< The fewest copies of some cards.
  /// These two limit the cards that may be added. Those of `from` and `keep` are always at hand.
  std::optional<decks::Collection> collection = {};
  std::vector<cardsim::CardSet> sets = {};
};

/// The cards that a deck may hold under the constraints, by cost and name. Those that are only
/// approximated are left out unless the user named them. Throws InputError for constraints that
/// contradict each other or the rules.
std::vector<cardsim::CardId> deck_candidates(const DeckConstraints& constraints,
                                             const cardsim::CardPool& cards);

/// The legal decks under some constraints. A genome has a candidate's number for each copy, in
/// rising order. Every genome that comes from here is legal.
class DeckSpace {
 public:
  /// Throws InputError if the candidates cannot fill a deck.
  DeckSpace(const DeckConstraints& constraints, std::vector<cardsim::CardId> candidates,
            const cardsim::CardPool& cards);

  [[nodiscard]] std::span<const cardsim::CardId> candidates() const { return candidates_; }
  /// That of `from`, or empty.
  [[nodiscard]] const gp::IntegerVector& origin() const { return origin_; }
  /// Throws InputError for a number that is no candidate's.
  [[nodiscard]] cardsim::Deck deck(const gp::IntegerVector& genome) const;

  /// A random deck, or the origin with some random swaps.
  [[nodiscard]] gp::IntegerVector create(Random& random) const;
  /// Swaps one card, and with half the chance another, and so on.
  void mutate(Random& random, gp::IntegerVector& genome) const;

 private:
  void add_random_card(Random& random, gp::IntegerVector& genome) const;
  void swap_cards(Random& random, gp::IntegerVector& genome, int swaps) const;
  void undo_surplus_swaps(Random& random, gp::IntegerVector& genome) const;

  cardsim::HeroClass hero_class_;
  std::vector<cardsim::CardId> candidates_;
  std::vector<int> most_copies_;  ///< By candidate.
  gp::IntegerVector kept_;
  gp::IntegerVector origin_;
  std::optional<int> most_swaps_;
};

}  // namespace evocard::cardplay
