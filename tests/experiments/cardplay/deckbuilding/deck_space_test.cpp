#include "evocard/cardplay/deck_space.hpp"

#include <set>

#include "common/catch.hpp"
#include "evocard/decks/load.hpp"
#include "evocard/decks/parsed_deck.hpp"

namespace evocard::cardplay::deck_spaces {
namespace {

const cardsim::CardPool& all_cards() { return cardsim::CardPool::built_in(); }

cardsim::CardId named(const char* name) {
  return all_cards().find_name(name).value_or(cardsim::CardId{});
}

DeckSpace space_of(const DeckConstraints& constraints, cardsim::Format format) {
  return {constraints, deck_candidates(constraints, all_cards().in_format(format)), all_cards()};
}

/// Decks along lines of descent.
std::vector<cardsim::Deck> sample_of(const DeckSpace& space) {
  Random random(1);
  std::vector<cardsim::Deck> decks;
  for (int line = 0; line < 6; ++line) {
    gp::IntegerVector genome = space.create(random);
    for (int step = 0; step < 10; ++step) {
      decks.push_back(space.deck(genome));
      for (int times = 0; times < 5; ++times) space.mutate(random, genome);
    }
  }
  return decks;
}

}  // namespace

TEST_CASE("Every deck of a space is legal, of its format, and keeps the cards that must stay") {
  const cardsim::Format format = GENERATE(from_range(cardsim::all_formats));
  const DeckConstraints constraints{.hero_class = cardsim::HeroClass::rogue,
                                    .keep = {{named("Backstab"), 2}, {named("Wisp"), 1}}};
  std::set<cardsim::CardId> seen;
  for (const cardsim::Deck& deck : sample_of(space_of(constraints, format))) {
    CHECK(decks::listed(deck, all_cards()).problems.empty());
    CHECK(std::ranges::count(deck.cards, named("Backstab")) == 2);
    CHECK(std::ranges::count(deck.cards, named("Wisp")) >= 1);
    seen.insert(deck.cards.begin(), deck.cards.end());
  }
  CHECK(seen.size() > 150);
  CHECK(std::ranges::all_of(seen, [&](cardsim::CardId card) {
    return all_cards()[card].is_in(format) && all_cards()[card].approximation.empty();
  }));
}

TEST_CASE("Swaps stay within their limit, and add only cards of the collection and the sets") {
  const cardsim::Deck from = decks::load("MurlocDruid", all_cards());
  const DeckConstraints constraints{
      .hero_class = from.hero_class,
      .from = from,
      .swaps = 3,
      .keep = {{named("Deathwing"), 1}, {named("Murloc Warleader"), 2}},
      .collection = decks::Collection{{{named("Chillwind Yeti"), 1},
                                       {named("Wisp"), 9},
                                       {named("Hex"), 2},
                                       {named("Loatheb"), 1},
                                       {named("Starfire"), 0}}},
      .sets = {cardsim::CardSet::basic, cardsim::CardSet::classic}};
  std::map<std::string, long> most_added;
  for (const cardsim::Deck& deck : sample_of(space_of(constraints, cardsim::Format::wild))) {
    const decks::ParsedDeck list = decks::listed(deck, all_cards());
    CHECK(list.problems.empty());
    long swaps = 0;
    for (const decks::Entry& entry : list.entries) {
      const long added = entry.copies - std::ranges::count(from.cards, entry.card->index);
      if (added > 0) most_added[entry.name] = std::max(most_added[entry.name], added);
      swaps += std::max(added, 0L);
    }
    CHECK(swaps <= 3);
    CHECK(std::ranges::count(deck.cards, named("Deathwing")) == 1);
    CHECK(std::ranges::count(deck.cards, named("Murloc Warleader")) == 2);
  }
  CHECK(most_added == decltype(most_added){{"Chillwind Yeti", 1}, {"Deathwing", 1}, {"Wisp", 2}});
}

}  // namespace evocard::cardplay::deck_spaces
