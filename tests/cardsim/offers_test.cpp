// Discover, the other choices, and Kazakus's potions.
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"
#include "evocard/cardsim/detail/program.hpp"

namespace evocard::cardsim::testing {

namespace {

const Seat highlander{.deck = "Fireball, Frostbolt, Polymorph, Blizzard, Hex, Sap"};

}  // namespace

TEST_CASE("while an offer is open, only a pick is legal and the card's later triggers wait") {
  Scenario game;
  game.play("Knife Juggler; Dark Peddler");
  CHECK_FALSE(game.can("end"));
  CHECK(game.health(second) == 30);
  game.play("pick Arcane Missiles");
  CHECK(game.hand(first) == "Arcane Missiles");
  CHECK(game.health(second) == 29);
}

TEST_CASE("Discover offers no card of another class") {
  Scenario game;
  game.play("Dark Peddler");
  CHECK_THROWS(game.play("pick Flame Imp"));
}

TEST_CASE("Kabal Courier offers a Mage, a Priest and a Warlock card") {
  Scenario game;
  game.play("Kabal Courier");
  std::vector<HeroClass> classes;
  for (const CardId card : detail::state_of(game.game()).offer.cards)
    classes.push_back(game.game().cards()[card].hero_class);
  CHECK(classes == std::vector{HeroClass::mage, HeroClass::priest, HeroClass::warlock});
}

TEST_CASE("Drakonid Operative offers each card of the enemy's deck once, and takes a copy") {
  Scenario game({.hand = "Ysera"}, {.deck = "3 Wisp, Hex"});
  game.play("Drakonid Operative");
  CHECK(game.offer() == "Hex, Wisp");
  game.play("pick Hex");
  CHECK(game.hand(first) == "Ysera, Hex");
  CHECK(game.deck(second) == "Wisp, Wisp, Wisp, Hex");
}

TEST_CASE("Tracking's other cards are lost without being discarded") {
  Scenario game({.deck = "Silverware Golem, Hex, Sap, Wisp"});
  game.play("Tracking; pick Hex");
  CHECK(game.hand(first) == "Hex");
  CHECK(game.deck(first) == "Wisp");
  CHECK(game.board(first).empty());
}

TEST_CASE("Sir Finley offers only new hero powers, ready for use") {
  Scenario game;
  game.play("power >eh; Sir Finley Mrrgglton; pick Steady Shot; power");
  CHECK(game.health(second) == 27);
  game.play("Sir Finley Mrrgglton");
  CHECK_THROWS(game.play("pick Steady Shot"));
}

TEST_CASE("with Brann, Sir Finley makes two offers, one after the other") {
  Scenario game;
  game.play("Brann Bronzebeard; Sir Finley Mrrgglton; pick Life Tap; pick Fireblast");
  CHECK(game.power(first) == "Fireblast");
  CHECK(game.offer().empty());
}

TEST_CASE("Totemic Slam summons the basic Totem that is picked, even a second of its kind") {
  Scenario game({.hero_class = HeroClass::shaman, .deck = "Baku the Mooneater, 3 Dust Devil"});
  game.play("Savage Combatant; power");
  CHECK(game.offer() == "Healing Totem, Searing Totem, Stoneclaw Totem, Wrath of Air Totem");
  game.play("pick Stoneclaw Totem");
  CHECK(game.player(first).hero.attack == 2);
  game.play("end; end; power; pick Stoneclaw Totem; Totemic Might");
  CHECK_THAT(game.board(first), mentions("Stoneclaw Totem 0/4 taunt, Stoneclaw Totem 0/4 taunt"));
}

TEST_CASE("Kazakus needs a deck without duplicates") {
  Scenario game({.deck = "Hex, Sap, Hex"});
  game.play("Kazakus");
  CHECK(game.offer().empty());
}

TEST_CASE("Kazakus asks for a cost and two different ingredients") {
  Scenario game(highlander);
  game.play("Kazakus");
  CHECK(game.offer() == "Lesser Potion, Greater Potion, Superior Potion");
  game.play("pick Greater Potion");
  CHECK(game.offer() == "Mystic Wool, Felbloom, Heart of Fire");
  game.play("pick Felbloom");
  CHECK(game.offer() == "Mystic Wool, Heart of Fire, Icecap");
  game.play("pick Icecap");
  CHECK(game.hand(first) == "Kazakus Potion");
  CHECK(game.cost("Kazakus Potion") == 5);
  CHECK(game.can("end"));
}

TEST_CASE("with Brann, Kazakus brews two potions of their own costs") {
  Scenario game(highlander);
  game.play("Brann Bronzebeard; Kazakus; pick Lesser Potion; pick Kingsblood; pick Stonescale Oil");
  game.play("pick Superior Potion; pick Netherbloom; pick Goldthorn");
  const std::vector<Position::HandCard> hand = game.player(first).hand;
  REQUIRE(hand.size() == 2);
  CHECK(hand[0].cost == 1);
  CHECK(hand[1].cost == 10);
  CHECK(hand[1].mix == std::vector<std::string>{"CFM_621t28", "CFM_621t32"});
  CHECK(game.offer().empty());
}

TEST_CASE("each size of potion has its own amounts") {
  const auto [size, damage, armor, cards, demon] = GENERATE(table<std::string, int, int, int, int>(
      {{"Lesser", 3, 4, 1, 2}, {"Greater", 5, 7, 2, 5}, {"Superior", 8, 10, 3, 8}}));
  const auto brewed = [&, tier = size](const std::string& picks) {
    Scenario game(highlander);
    game.play("Kazakus; pick " + tier + " Potion; " + picks);
    return game;
  };
  Scenario game = brewed("pick Heart of Fire; pick Stonescale Oil; Kazakus Potion >eh");
  CHECK(game.health(second) == 30 - damage);
  CHECK(game.player(first).armor == armor);
  game = brewed("pick Kingsblood; pick Netherbloom; Kazakus Potion");
  CHECK(std::ssize(game.player(first).hand) == cards);
  CHECK(game.player(first).board.back().attack == demon);
  game = brewed("pick Shadow Oil; pick Goldthorn; Kazakus Potion");
  CHECK(std::ssize(game.player(first).hand) == cards);
  CHECK(game.player(first).board[0].health == 3 + 2 * cards);
}

TEST_CASE("a potion needs a target only for Heart of Fire, and gets Spell Damage") {
  Scenario game(highlander);
  game.play("Malygos; Kazakus; pick Lesser Potion; pick Heart of Fire; pick Felbloom");
  CHECK_FALSE(game.can("Kazakus Potion"));
  game.play("Kazakus Potion >eh");
  CHECK(game.health(second) == 22);
  CHECK(game.board(first) == "Malygos 4/5");
}

TEST_CASE("a potion damages before it summons, in whichever order it was picked") {
  Scenario game(highlander);
  game.play("Kazakus; pick Greater Potion");
  game.play(GENERATE("pick Netherbloom; pick Felbloom", "pick Felbloom; pick Netherbloom"));
  game.play("Kazakus Potion");
  CHECK(game.board(first) == "Kabal Demon 5/5");
}

TEST_CASE("a potion transforms before it Freezes") {
  Scenario game(highlander);
  game.play("end; Ysera; Malygos; end; Kazakus; pick Superior Potion; pick Icecap");
  game.play("pick Mystic Wool; Kazakus Potion");
  CHECK(game.board(first) == "Sheep 1/1");
  CHECK(game.board(second) == "Sheep 1/1 frozen, Sheep 1/1 frozen");
}

TEST_CASE("Ichor of Undeath brings back friendly deaths, each once and as printed") {
  Scenario game(highlander);
  game.play("end; Ysera; end; War Golem; Blessing of Kings >f0; Wisp; Twisting Nether");
  game.play("Kazakus; pick Superior Potion; pick Ichor of Undeath; pick Icecap; Kazakus Potion");
  CHECK(game.board(first) == "Kazakus 3/3, War Golem 7/7, Wisp 1/1");
}

TEST_CASE("brewing is no spell, but a potion is one, and a copy keeps its ingredients") {
  Scenario game(highlander);
  game.play("Lorewalker Cho; Kazakus; pick Lesser Potion; pick Stonescale Oil; pick Goldthorn");
  CHECK(game.hand(second).empty());
  game.play("Kazakus Potion; end; Kazakus Potion");
  CHECK(game.player(second).armor == 4);
}

TEST_CASE("every two ingredients of one size make a potion that describes both") {
  const CardPool& cards = CardPool::built_in();
  CHECK(detail::program_of(cards).mixtures.size() == 9 * 8 / 2 + 2 * (10 * 9 / 2));
  for (const detail::Mixture& mixture : detail::program_of(cards).mixtures) {
    CHECK(cards[mixture.result].cost == cards[mixture.first].cost);
    CHECK_THAT(cards.description(mixture.result), mentions(cards.description(mixture.first)) &&
                                                      mentions(cards.description(mixture.second)));
  }
}

}  // namespace evocard::cardsim::testing
