#include "common/catch.hpp"
#include "evocard/cardplay/comparison.hpp"

namespace evocard::cardplay::deck_advice {
namespace {

/// Meteor wins as soon as it can be paid for, and nothing else does anything.
const cardsim::CardFile meteor_cards{"trial.cards", R"(class neutral
minion "Dead Weight", cost 30, 1/1
minion "Ballast", cost 30, 1/1
spell "Meteor", cost 3
  cast: damage(opponent, 30)
)"};

cardsim::CardId card_called(const cardsim::CardPool& cards, const char* name) {
  return cards.find_name(name).value_or(cardsim::CardId{});
}

cardsim::Deck with_meteors(const cardsim::CardPool& cards, int meteors) {
  cardsim::Deck deck{"meteors", cardsim::HeroClass::priest,
                     std::vector(30, card_called(cards, "Dead Weight"))};
  std::fill_n(deck.cards.begin(), meteors, card_called(cards, "Meteor"));
  return deck;
}

Matchups short_games(std::vector<cardsim::Deck> decks, std::vector<cardsim::Deck> opponents) {
  return {.agent = "greedy",
          .decks = std::move(decks),
          .opponents = std::move(opponents),
          .conditions = {.games = 200, .rules = {.turn_limit = 9}, .threads = 1},
          .opponent_agent = "greedy",
          .impact_games = 0,
          .keeps_points = true};
}

}  // namespace

TEST_CASE("Matchups tell when a card is played, and the mulligan guide keeps the card that wins") {
  const cardsim::CardPool cards({&meteor_cards, 1});
  const cardsim::Deck doomed = with_meteors(cards, 0);
  Matchups matchups = short_games({with_meteors(cards, 2)}, {doomed, with_meteors(cards, 30)});
  matchups.mulligan_games = 600;
  const DeckResults deck = play_matchups(cards, matchups).at(0);
  const CardResults& meteor = *std::ranges::find(deck.cards, 2, &CardResults::copies);
  const CardResults& weight = *std::ranges::find(deck.cards, 28, &CardResults::copies);

  // The Coin pays for it a turn early, and the games end after the fourth turn.
  REQUIRE(meteor.first_played.size() == 4);
  CHECK(meteor.first_played[0] == 0);
  CHECK(meteor.first_played[2] > meteor.first_played[3]);
  CHECK(meteor.turn().value_or(arena::Estimate()).value == Approx(3).margin(0.4));
  CHECK(!weight.turn());

  // Keeping it turns a likely draw into a win. Against a deck of Meteors, a loss is at stake.
  for (const int seat : {0, 1}) {
    CHECK(meteor.keeping_against.at(0)[seat].estimate().value == Approx(0.35).margin(0.1));
    CHECK(weight.keeping_against.at(0)[seat].estimate().value < 0);
    CHECK(weight.keeping[seat].games() == 600);
  }
  CHECK(meteor.keeping_against.at(1)[0].estimate().value > 0.55);

  matchups.conditions.threads = 3;
  CHECK(std::ranges::find(play_matchups(cards, matchups).at(0).cards, 2, &CardResults::copies)
            ->keeping_against == meteor.keeping_against);
}

TEST_CASE("Two lists are compared on deals that differ only in the cards that do") {
  const cardsim::CardPool cards({&meteor_cards, 1});
  const cardsim::Deck first = with_meteors(cards, 3);
  cardsim::Deck alike = first;
  alike.cards.back() = card_called(cards, "Ballast");
  std::ranges::reverse(alike.cards);
  const Matchups matchups =
      short_games({first, aligned_with(first, alike), aligned_with(first, with_meteors(cards, 6))},
                  {with_meteors(cards, 0), first});
  CHECK(std::ranges::is_permutation(matchups.decks[1].cards, alike.cards));
  const std::vector<DeckResults> results = play_matchups(cards, matchups);
  const Comparison comparison = compare_lists(results);
  REQUIRE(comparison.decks.size() == 2);
  CHECK(comparison.decks[0].overall.difference.pairs[4] == 200);  // Every pair is level.

  const DeckComparison& stronger = comparison.decks[1];
  CHECK(stronger.overall.before == results[0].overall);
  CHECK(stronger.against.at(1).after == results[2].against[1]);
  const arena::Estimate change = stronger.against[0].difference.estimate();
  CHECK(change.low > 0);
  CHECK(change.value ==
        Approx(results[2].against[0].estimate().value - results[0].against[0].estimate().value));
}

TEST_CASE("A patch changes only the games in which its cards take part") {
  const cardsim::CardPool before({&meteor_cards, 1});
  const std::array files{meteor_cards, cardsim::CardFile{"nerf.cards", R"(patch "Meteor", cost 9
minion "Newcomer", cost 1, 1/1
)"}};
  const cardsim::CardPool after(files);
  const std::vector field{with_meteors(after, 0), with_meteors(after, 4)};
  Matchups matchups = short_games(field, field);
  const Comparison comparison =
      compare_patch(play_matchups(before, in_other_pool(matchups, after, before)),
                    play_matchups(after, matchups));
  CHECK(comparison.decks.at(0).against.at(0).difference.pairs[4] == 100);
  CHECK(comparison.decks.at(0).against.at(1).difference.estimate().low > 0.2);
  CHECK(comparison.decks.at(1).against.at(0).difference.estimate().high < -0.2);

  matchups.decks[0].cards[0] = card_called(after, "Newcomer");
  CHECK_THROWS_WITH(in_other_pool(matchups, after, before),
                    mentions("Newcomer, which does not exist without the patch"));
}

}  // namespace evocard::cardplay::deck_advice
