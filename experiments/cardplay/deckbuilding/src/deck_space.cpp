#include "evocard/cardplay/deck_space.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>

#include "evocard/decks/parsed_deck.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cardplay {
namespace {

using gp::IntegerVector;

int legal_copies(const cardsim::Card& card) { return card.legendary ? 1 : 2; }

int copies_of(cardsim::CardId card, const CardCounts& counts) {
  const auto found = counts.find(card);
  return found != counts.end() ? found->second : 0;
}

/// The copies that the user has named, in `from` or `keep`.
int named_copies(cardsim::CardId card, const DeckConstraints& constraints) {
  const auto in_origin = constraints.from ? std::ranges::count(constraints.from->cards, card) : 0;
  return std::max(static_cast<int>(in_origin), copies_of(card, constraints.keep));
}

int copies_at_hand(const cardsim::Card& card, const DeckConstraints& constraints) {
  const int named = named_copies(card.index, constraints);
  const bool in_sets = constraints.sets.empty() || card.set == cardsim::CardSet::custom ||
                       std::ranges::count(constraints.sets, card.set) > 0;
  if (!in_sets) return named;
  const int owned =
      constraints.collection ? copies_of(card.index, constraints.collection->copies) : 2;
  return std::max(named, std::min(owned, legal_copies(card)));
}

void check_named_card(const cardsim::Card& card, int copies, cardsim::HeroClass hero_class,
                      cardsim::Format format) {
  if (!card.usable_by(hero_class))
    throw InputError("a {} deck cannot hold {}", decks::class_name(hero_class), card.name);
  if (!card.is_in(format))
    throw InputError("{} is not in the {} format", card.name, name_of(format));
  if (copies > legal_copies(card))
    throw InputError("{} copies of {}; the limit is {}", copies, card.name, legal_copies(card));
}

/// Both are sorted, and so is the result.
IntegerVector without(const IntegerVector& genes, const IntegerVector& taken) {
  IntegerVector rest;
  rest.reserve(genes.size());
  std::ranges::set_difference(genes, taken, std::back_inserter(rest));
  return rest;
}

void insert_gene(IntegerVector& genome, int gene) {
  genome.insert(std::ranges::upper_bound(genome, gene), gene);
}

void erase_gene(IntegerVector& genome, int gene) {
  genome.erase(std::ranges::lower_bound(genome, gene));
}

}  // namespace

std::vector<cardsim::CardId> deck_candidates(const DeckConstraints& constraints,
                                             const cardsim::CardPool& cards) {
  const cardsim::HeroClass hero_class = constraints.hero_class;
  const cardsim::Format format = cards.format().value_or(cardsim::Format::classic);
  if (hero_class == cardsim::HeroClass::neutral) throw InputError("a deck needs a class");
  if (constraints.swaps && !constraints.from)
    throw InputError("--swaps needs a deck to begin with, as --from DECK");
  if (constraints.from && constraints.from->hero_class != hero_class) {
    throw InputError("{} is a {} deck, not a {} deck", constraints.from->name,
                     decks::class_name(constraints.from->hero_class),
                     decks::class_name(hero_class));
  }
  std::vector<cardsim::CardId> candidates;
  for (const cardsim::Card& card : cards.cards()) {
    if (const int named = named_copies(card.index, constraints); named > 0) {
      check_named_card(card, named, hero_class, format);
      candidates.push_back(card.index);
    } else if (card.collectible && card.usable_by(hero_class) && card.is_in(format) &&
               card.approximation.empty() && copies_at_hand(card, constraints) > 0) {
      candidates.push_back(card.index);
    }
  }
  std::ranges::sort(candidates, {}, [&](cardsim::CardId card) {
    return std::tie(cards[card].cost, cards[card].name, cards[card].id);
  });
  return candidates;
}

DeckSpace::DeckSpace(const DeckConstraints& constraints, std::vector<cardsim::CardId> candidates,
                     const cardsim::CardPool& cards)
    : hero_class_(constraints.hero_class),
      candidates_(std::move(candidates)),
      most_swaps_(constraints.swaps) {
  for (int gene = 0; const cardsim::CardId card : candidates_) {
    most_copies_.push_back(copies_at_hand(cards[card], constraints));
    kept_.insert(kept_.end(), copies_of(card, constraints.keep), gene);
    if (constraints.from)
      origin_.insert(origin_.end(), std::ranges::count(constraints.from->cards, card), gene);
    ++gene;
  }
  if (const int all = std::reduce(most_copies_.begin(), most_copies_.end());
      all < decks::deck_size) {
    throw InputError("a deck has {} cards, but only {} are at hand for a {} deck of this format",
                     decks::deck_size, all, decks::class_name(hero_class_));
  }
  if (kept_.size() > decks::deck_size)
    throw InputError("{} cards must stay, but a deck has {}", kept_.size(), decks::deck_size);
  if (const auto absent = std::ssize(without(kept_, origin_)); most_swaps_ && absent > *most_swaps_)
    throw InputError("the deck lacks {} of the cards to keep, but --swaps is {}", absent,
                     *most_swaps_);
}

cardsim::Deck DeckSpace::deck(const IntegerVector& genome) const {
  cardsim::Deck deck{"Evolved " + decks::class_name(hero_class_), hero_class_, {}};
  for (const int gene : genome) deck.cards.push_back(candidates_.at(gene));
  return deck;
}

IntegerVector DeckSpace::create(Random& random) const {
  if (origin_.empty()) {
    IntegerVector genome = kept_;
    while (genome.size() < decks::deck_size) add_random_card(random, genome);
    return genome;
  }
  IntegerVector genome = origin_;
  for (const int gene : without(kept_, origin_)) {
    const IntegerVector spare = without(genome, kept_);
    erase_gene(genome, random.pick(spare));
    insert_gene(genome, gene);
  }
  constexpr int usual_swaps = 8;
  swap_cards(random, genome, most_swaps_.value_or(usual_swaps));
  return genome;
}

void DeckSpace::mutate(Random& random, IntegerVector& genome) const {
  int swaps = 1;
  while (swaps < decks::deck_size && random.chance(0.5)) ++swaps;
  swap_cards(random, genome, swaps);
}

/// The candidates can fill a deck, so one that is short of a card has a card to take.
void DeckSpace::add_random_card(Random& random, IntegerVector& genome) const {
  int gene = 0;
  do {
    gene = random.below(static_cast<int>(candidates_.size()));
  } while (std::ranges::count(genome, gene) >= most_copies_[gene]);
  insert_gene(genome, gene);
}

void DeckSpace::swap_cards(Random& random, IntegerVector& genome, int swaps) const {
  if (kept_.size() == genome.size()) return;
  for (int done = 0; done < swaps;) {
    const int gene = random.pick(genome);
    if (!kept_.empty() && std::ranges::count(genome, gene) == std::ranges::count(kept_, gene))
      continue;
    erase_gene(genome, gene);
    add_random_card(random, genome);
    ++done;
  }
  undo_surplus_swaps(random, genome);
}

/// Any new card may go and any old one return, so a deck at the limit can change either.
void DeckSpace::undo_surplus_swaps(Random& random, IntegerVector& genome) const {
  if (!most_swaps_) return;
  IntegerVector removed = without(origin_, genome);
  random.shuffle(removed);
  IntegerVector optional = without(without(genome, origin_), without(kept_, origin_));
  random.shuffle(optional);
  for (int swap = 0; swap < std::ssize(removed) - *most_swaps_; ++swap) {
    erase_gene(genome, optional[swap]);
    insert_gene(genome, removed[swap]);
  }
}

}  // namespace evocard::cardplay
