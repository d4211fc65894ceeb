#include "evocard/cardplay/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "evocard/support/error.hpp"

namespace evocard::cardplay {
namespace {

void add_pair(ScoreChange& change, PairPoints before, PairPoints after) {
  std::array<std::optional<double>, 2> differences;
  for (const int seat : {0, 1}) {
    std::optional<float>& old_points = before[seat];
    std::optional<float>& new_points = after[seat];
    if (old_points && new_points) {
      differences[seat] = *new_points - *old_points;
    } else {
      old_points = new_points = std::nullopt;
    }
  }
  change.before.add(before[0], before[1]);
  change.after.add(after[0], after[1]);
  change.difference.add(differences[0], differences[1]);
}

DeckComparison compare_deck(std::size_t deck, const DeckResults& before, const DeckResults& after) {
  DeckComparison comparison{deck};
  for (std::size_t opponent = 0; opponent < after.against.size(); ++opponent) {
    ScoreChange& against = comparison.against.emplace_back();
    for (std::size_t pair = 0; const PairPoints& points : after.points.at(opponent)) {
      const PairPoints& earlier = before.points.at(opponent).at(pair++);
      add_pair(against, earlier, points);
      add_pair(comparison.overall, earlier, points);
    }
  }
  return comparison;
}

}  // namespace

cardsim::Deck aligned_with(const cardsim::Deck& model, const cardsim::Deck& deck) {
  if (model.cards.size() != deck.cards.size()) return deck;
  std::vector<cardsim::CardId> unplaced = deck.cards;
  cardsim::Deck aligned{deck.name, deck.hero_class, model.cards};
  for (cardsim::CardId& card : aligned.cards) {
    if (const auto shared = std::ranges::find(unplaced, card); shared != unplaced.end()) {
      unplaced.erase(shared);
    } else {
      card = cardsim::CardId::none;
    }
  }
  for (std::size_t next = 0; cardsim::CardId & card : aligned.cards) {
    if (card == cardsim::CardId::none) card = unplaced[next++];
  }
  return aligned;
}

Comparison compare_lists(std::span<const DeckResults> results) {
  Comparison comparison{Comparison::Of::lists};
  for (std::size_t deck = 1; deck < results.size(); ++deck)
    comparison.decks.push_back(compare_deck(deck, results.front(), results[deck]));
  return comparison;
}

Matchups in_other_pool(Matchups matchups, const cardsim::CardPool& own,
                       const cardsim::CardPool& other) {
  // The order of the cards stays, although a patch to a cost would sort a list otherwise.
  const auto convert = [&](std::vector<cardsim::Deck>& decks) {
    for (cardsim::Deck& deck : decks) {
      for (cardsim::CardId& card : deck.cards) {
        const std::optional<cardsim::CardId> same = other.find_id(own[card].id);
        if (!same) {
          throw InputError("{} holds {}, which does not exist without the patch", deck.name,
                           own[card].name);
        }
        card = *same;
      }
    }
  };
  convert(matchups.decks);
  convert(matchups.opponents);
  if (agents::KnownDecks& known = matchups.conditions.known_decks) convert(*known);
  return matchups;
}

Comparison compare_patch(std::span<const DeckResults> before, std::span<const DeckResults> after) {
  Comparison comparison{Comparison::Of::patch};
  for (std::size_t deck = 0; deck < std::min(before.size(), after.size()); ++deck)
    comparison.decks.push_back(compare_deck(deck, before[deck], after[deck]));
  return comparison;
}

std::optional<arena::Estimate> lead_of(const arena::PairedScore& first,
                                       const arena::PairedScore& second) {
  if (first.games() == 0 || second.games() == 0) return std::nullopt;
  const arena::Estimate one = first.estimate();
  const arena::Estimate two = second.estimate();
  const double lead = one.value - two.value;
  return arena::Estimate{lead, lead - std::hypot(one.value - one.low, two.high - two.value),
                         lead + std::hypot(one.high - one.value, two.value - two.low)};
}

}  // namespace evocard::cardplay
