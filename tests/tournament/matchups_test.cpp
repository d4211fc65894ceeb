#include "evocard/cardplay/matchups.hpp"

#include <algorithm>

#include "common/catch.hpp"
#include "evocard/decks/built_in.hpp"

using namespace evocard;
using namespace evocard::cardplay;

namespace {

/// Priests who hold nothing but Coins cannot hurt each other; the first deck also has Ragnaros.
Matchups ragnaros_on_trial(const cardsim::CardPool& cards, int games, int turn_limit) {
  const cardsim::Deck coins{
      "coins", cardsim::HeroClass::priest,
      std::vector(30, cards.find_name("The Coin").value_or(cardsim::CardId{}))};
  cardsim::Deck armed = coins;
  armed.cards[0] = cards.find_name("Ragnaros the Firelord").value_or(cardsim::CardId{});
  return {"greedy",       {armed},
          {coins, armed}, {.games = games, .rules = {.turn_limit = turn_limit}, .threads = 1},
          "greedy",       0};
}

const CardResults& single_card(const DeckResults& deck) {
  return *std::ranges::find(deck.cards, 1, &CardResults::copies);
}

}  // namespace

TEST_CASE("Matchups credit the card that wins, and a deck draws level with itself") {
  const auto& cards = cardsim::CardPool::built_in();
  Matchups matchups = ragnaros_on_trial(cards, 101, 30);
  const DeckResults both = play_matchups(cards, matchups).at(0);
  CHECK(both.overall.games() == 202);
  CHECK(both.against[0].estimate().low > 0.5);
  CHECK(both.against[1].pairs == std::array<long, 5>{0, 0, 50, 0, 0});

  matchups.opponents.pop_back();
  matchups.conditions.threads = 3;
  const DeckResults deck = play_matchups(cards, matchups).at(0);
  CHECK(deck.overall == both.against[0]);
  const CardResults& ragnaros = single_card(deck);
  CHECK(ragnaros.impact.games() == 0);
  CHECK(ragnaros.drawn.games() + ragnaros.not_drawn.games() == 101);
  CHECK(ragnaros.not_drawn.estimate().value == 0.5);
  CHECK(ragnaros.gain().value_or(arena::Estimate()).low > 0);
  CHECK(!std::ranges::find(deck.cards, 29, &CardResults::copies)->gain());
}

TEST_CASE("A card counts as drawn if it is kept, but not if the mulligan sends it back") {
  const auto& cards = cardsim::CardPool::built_in();
  Matchups matchups = ragnaros_on_trial(cards, 2000, 2);
  matchups.agent = "tree:policy=1";
  const auto share_drawn = [&] {
    return single_card(play_matchups(cards, matchups).at(0)).drawn.games() / 4000.0;
  };
  CHECK(share_drawn() < 0.04);
  matchups.conditions.rules.mulligan = false;
  CHECK(share_drawn() == Approx(4.0 / 30).margin(0.02));
}

TEST_CASE("Forfeited games say nothing about a deck, and are counted apart") {
  const auto& cards = cardsim::CardPool::built_in();
  Matchups matchups = ragnaros_on_trial(cards, 2, 30);
  matchups.agent = "exec:true";
  const DeckResults deck = play_matchups(cards, matchups).at(0);
  CHECK(deck.overall.games() == 0);
  CHECK(deck.forfeits == 4);
  CHECK_THAT(deck.first_forfeit, mentions("the deck's agent ended without an answer"));

  std::swap(matchups.agent, matchups.opponent_agent);
  CHECK_THAT(play_matchups(cards, matchups).at(0).first_forfeit, mentions("the opponent's agent"));
}

TEST_CASE("A card's impact is what the deck loses in the same games without it") {
  const std::array files{cardsim::CardFile{"trial.cards", R"(class neutral
minion "Dead Weight", cost 30, 1/1
minion "Plain", cost 3, 3/3
spell "Meteor", cost 2
  cast: damage(opponent, 30)
)"}};
  const cardsim::CardPool cards(files);
  const auto named = [&](const char* name) {
    return cards.find_name(name).value_or(cardsim::CardId{});
  };
  const cardsim::Deck plain{"plain", cardsim::HeroClass::mage, std::vector(30, named("Plain"))};
  cardsim::Deck mixed = plain;
  std::fill_n(mixed.cards.begin(), 8, named("Dead Weight"));
  mixed.cards[20] = mixed.cards[21] = named("Meteor");
  Matchups matchups{"greedy", {mixed}, {plain}, {.games = 121, .threads = 1}, "greedy"};
  const std::vector<DeckResults> results = play_matchups(cards, matchups);
  const std::vector<CardResults>& ranked = results.at(0).cards;
  REQUIRE(ranked.size() == 3);
  CHECK(ranked[0].card == named("Meteor"));
  CHECK(ranked[0].impact.estimate().low > 0.1);
  CHECK(ranked[0].impact.games() == 121);
  CHECK(ranked[0].played() > 0.9);
  // The filler is just like this card, so no game of a pair may end otherwise.
  CHECK(ranked[1].impact == arena::PairedDifference{{0, 0, 0, 0, 60}, {0, 0, 1}});
  CHECK(ranked[2].impact.estimate().value < 0);
  CHECK(ranked[2].played() == 0.0);

  matchups.conditions.threads = 3;
  const auto figures = [](const CardResults& card) {
    return std::tuple(card.card, card.impact, card.drawn, card.not_drawn, card.games_played);
  };
  CHECK(
      std::ranges::equal(play_matchups(cards, matchups).at(0).cards, ranked, {}, figures, figures));
  matchups.impact_games = 10;
  CHECK(play_matchups(cards, matchups).at(0).cards[0].impact.games() == 10);
}

TEST_CASE("The agent pilots only the deck on trial") {
  const auto& cards = cardsim::CardPool::built_in();
  const cardsim::Deck deck = decks::built_in(cards).front();
  Matchups matchups{"random", {deck}, {deck}, {.games = 40, .threads = 1}};
  matchups.impact_games = 0;
  const std::vector<DeckResults> results = play_matchups(cards, matchups);
  CHECK(results.at(0).overall.estimate().high < 0.4);
}
