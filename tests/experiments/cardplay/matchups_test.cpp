#include "evocard/cardplay/matchups.hpp"

#include "common/catch.hpp"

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
  return {"greedy",
          {armed},
          {coins, armed},
          {.games = games, .rules = {.turn_limit = turn_limit}, .threads = 1}};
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
  CHECK(&ragnaros == &deck.cards.front());
  CHECK(ragnaros.drawn.games() + ragnaros.not_drawn.games() == 101);
  CHECK(ragnaros.not_drawn.estimate().value == 0.5);
  CHECK(ragnaros.gain().value_or(Estimate()).low > 0);
  CHECK(!deck.cards.back().gain());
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
  CHECK_THAT(deck.first_forfeit, mentions("ended without an answer"));
}
