#include "evocard/cardplay/matchups_report.hpp"

#include "common/catch.hpp"

using namespace evocard;

TEST_CASE("The report of matchups names both pilots, and warns of a card that is never played") {
  const std::array files{cardsim::CardFile{"trial.cards", R"(class neutral
minion "Dead Weight", cost 30, 1/1
)"}};
  const cardsim::CardPool cards(files);
  const cardsim::Deck heavy{
      "heavy", cardsim::HeroClass::mage,
      std::vector(30, cards.find_name("Dead Weight").value_or(cardsim::CardId{}))};
  const cardplay::Matchups matchups{"random", {heavy}, {heavy}, {.games = 2, .threads = 1}};
  const std::vector<cardplay::DeckResults> results = play_matchups(cards, matchups);
  CHECK_THAT((cardplay::MatchupsReport{cards, matchups, results}.text()),
             mentions("played by random, against decks played by tree") &&
                 mentions(" never     -  30x Dead Weight\n") &&
                 mentions("Dead Weight was never played"));
}
