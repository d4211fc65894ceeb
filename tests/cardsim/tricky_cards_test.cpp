// Cards that have a rule of their own.
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"

namespace evocard::cardsim::testing {

TEST_CASE("Brann doubles Battlecries, a weapon's too, but no Combo and no Choose One") {
  Scenario game;
  game.play("Brann Bronzebeard; Nightblade");
  CHECK(game.health(second) == 24);
  game.play("SI:7 Agent >eh; Keeper of the Grove #0 >eh");
  CHECK(game.health(second) == 20);
  game.play("Jade Claws");
  CHECK(game.player(first).jade == 2);
}

TEST_CASE("with Brann, the dying are still there for the second Battlecry") {
  Scenario crab;
  crab.play("Brann Bronzebeard; Murloc Raider; Hungry Crab >f1");
  CHECK(crab.board(first) == "Brann Bronzebeard 2/4, Hungry Crab 5/6");

  Scenario terror;
  terror.play("Brann Bronzebeard; Wisp; Void Terror");
  CHECK(terror.board(first) == "Brann Bronzebeard 2/4, Void Terror 5/5");
}

TEST_CASE("with Brann, the second Battlecry finds a destroyed weapon, but not what has left") {
  Scenario game;
  game.play("Assassin's Blade; Wisp; end; Brann Bronzebeard; Harrison Jones");
  CHECK(game.player(second).hand.size() == 1 + 2 * 4);
  CHECK(game.weapon(first).empty());
  game.play("Cabal Shadow Priest >e0; Faceless Manipulator >f0");
  CHECK_THAT(game.board(second), mentions("Wisp 1/1, Brann Bronzebeard 2/4"));
}

TEST_CASE("Lord Jaraxxus replaces the hero, and keeps secrets, fatigue and attacks made") {
  Scenario game({.deck = ""});
  game.play("Ice Block; Shield Block; Claw; attack fh >eh; Ice Lance >fh; Lord Jaraxxus");
  const Position::Player lord = game.player(first);
  CHECK(lord.hero == Position::Character{"EX1_323h", 3, 15, 0, 1, {}});
  CHECK(lord.armor == 0);
  CHECK(lord.fatigue == 1);
  CHECK(game.secrets(first) == "Ice Block");
  CHECK_FALSE(game.can("attack fh >eh"));
  game.play("Holy Light >fh; power");
  CHECK(game.health(first) == 15);
  CHECK(game.board(first) == "Infernal 6/6");
}

TEST_CASE("Lord Jaraxxus has left the board before anything can harm him") {
  Scenario game;
  game.play("Snipe; Repentance; Mirror Entity; end; Brann Bronzebeard");
  game.play("end; Snipe; Repentance; Mirror Entity; end; Lord Jaraxxus");
  CHECK(game.health(second) == 15);
  CHECK(game.secrets(first) == "Snipe, Repentance");
}

TEST_CASE("with Brann and Knife Juggler, Lord Jaraxxus comes once and throws no knife") {
  Scenario game;
  game.play("Brann Bronzebeard; Knife Juggler; Lord Jaraxxus");
  CHECK(game.weapon(first) == "3/8");
  CHECK(game.health(second) == 30);
}

TEST_CASE("Sacrificial Pact destroys Lord Jaraxxus, and no other hero") {
  Scenario game;
  CHECK_FALSE(game.can("Sacrificial Pact >eh"));
  game.play("Lord Jaraxxus; end; Sacrificial Pact >eh");
  CHECK(game.game().winner() == second);
}

TEST_CASE("Jade Golems grow, but not when there is no room for one") {
  Scenario game;
  game.play("Aya Blackpaw; Jade Lightning >f0");
  CHECK(game.board(first) == "Jade Golem 3/3, Jade Golem 1/1, Jade Golem 2/2");
  game.play("Wisp; Wisp; Wisp; Wisp; Jade Claws");
  CHECK(game.player(first).jade == 3);
}

TEST_CASE("Finja takes Murlocs out of the deck to the far right, even as he dies") {
  Scenario game({.deck = "Wisp, Murloc Raider, Bluegill Warrior, Wisp"});
  game.play("Finja the Flying Star; War Golem; end; Magma Rager; end; attack f0 >e0");
  CHECK(game.board(first) == "War Golem 7/7, Bluegill Warrior 2/1 charge, Murloc Raider 2/1");
  CHECK(game.deck(first) == "Wisp");
}

TEST_CASE("High Inquisitor Whitemane raises this turn's friendly dead beside her") {
  Scenario game;
  game.play("Wisp; Moonfire >f0; end; Wisp; end; Magma Rager; War Golem; Whirlwind");
  game.play("High Inquisitor Whitemane @0");
  CHECK(game.board(first) == "High Inquisitor Whitemane 6/8, Magma Rager 5/1, War Golem 7/6");
}

TEST_CASE("Cenarius puts a Treant on each side, and may choose them with no room for any") {
  Scenario game;
  game.play("Wisp; Cenarius @0 #1");
  CHECK(game.board(first) == "Treant 2/2 taunt, Cenarius 5/8, Treant 2/2 taunt, Wisp 1/1");
  game.play("Wisp; Wisp");
  CHECK(game.can("Cenarius #1"));
}

TEST_CASE("Onyxia fills the board") {
  Scenario game;
  game.play("Wisp; Onyxia");
  CHECK(game.player(first).board.size() == 7);
  CHECK(game.player(first).board[3].attack == 8);
}

TEST_CASE("Reno Jackson and Raza look at the deck as it is now") {
  Scenario game({.deck = "Wisp, Wisp, Hex", .health = 10});
  game.play("Reno Jackson; Raza the Chained; power >eh");
  CHECK(game.health(first) == 10);
  CHECK(game.player(first).mana == 8);
  game.play("Novice Engineer; Reno Jackson; Raza the Chained; Shadowform; power >eh");
  CHECK(game.health(first) == 30);
  CHECK(game.player(first).mana == 7);
}

TEST_CASE("Genn and Baku read the whole deck, opening hand included") {
  CHECK(Scenario({.deck = "Genn Greymane, 9 Wisp"}).player(first).power_cost == 1);
  CHECK_FALSE(Scenario({.deck = "Genn Greymane, Voidwalker, Wisp"}).player(first).power_cost);
  CHECK(Scenario({.deck = "Baku the Mooneater, Voidwalker"}).power(first) == "Fireblast Rank 2");
  CHECK(Scenario({.deck = "Baku the Mooneater, Wisp"}).power(first) == "Fireblast");
}

TEST_CASE("a Dragon in the hand does not count itself") {
  Scenario game({.hand = "2 Twilight Whelp"});
  game.play("Twilight Whelp; Twilight Whelp");
  CHECK(game.board(first) == "Twilight Whelp 2/3, Twilight Whelp 2/1");
  CHECK_FALSE(game.can("Blackwing Corruptor >eh"));
}

TEST_CASE("both of Doomguard's discards happen before a card is drawn for either") {
  Scenario game({.hand = "Silverware Golem, Hex", .deck = "Sap, Shiv"});
  game.play("Malchezaar's Imp; Doomguard");
  CHECK(game.hand(first) == "Sap, Shiv");
  CHECK_THAT(game.board(first), mentions("Silverware Golem 3/3"));
}

TEST_CASE("Dirty Rat brings out a minion without its Battlecry") {
  Scenario game({}, {.hand = "Hex, Nightblade"});
  game.play("Dirty Rat");
  CHECK(game.board(second) == "Nightblade 4/4");
  CHECK(game.hand(second) == "Hex");
  CHECK(game.health(first) == 30);
}

TEST_CASE("Entomb takes a minion away without a death") {
  Scenario game({}, {.deck = "Hex"});
  game.play("Cairne Bloodhoof; end; Entomb >e0");
  CHECK(game.board(first).empty());
  CHECK(game.deck(second) == "Cairne Bloodhoof");
}

TEST_CASE("Edwin VanCleef grows with each earlier card") {
  Scenario game;
  game.play("The Coin; Wisp; Edwin VanCleef");
  CHECK(game.board(first) == "Wisp 1/1, Edwin VanCleef 6/6");
}

TEST_CASE("Headcrack returns at the end of the turn, and only after a Combo") {
  Scenario game;
  game.play("Headcrack; Headcrack");
  CHECK(game.hand(first).empty());
  game.play("end");
  CHECK(game.hand(first) == "Headcrack");
}

TEST_CASE("Holy Wrath deals the printed cost") {
  Scenario game({.deck = "Molten Giant", .health = 10});
  game.play("Holy Wrath >eh");
  CHECK(game.health(second) == 10);
}

TEST_CASE("Forbidden Flame spends all mana") {
  Scenario game({.crystals = 4});
  game.play("War Golem; Forbidden Flame >f0");
  CHECK(game.board(first) == "War Golem 7/3");
  CHECK(game.player(first).mana == 0);
}

TEST_CASE("Argent Lance needs the dearer minion, not an equal one") {
  Scenario game({.deck = "Hex, War Golem"}, {.deck = "Core Hound, Wisp"});
  game.play("Argent Lance");
  CHECK(game.weapon(first) == "2/3");
  game.roll({0, 1});
  game.play("Argent Lance");
  CHECK(game.weapon(first) == "2/2");
}

TEST_CASE("Sense Demons and Mindgames have something for an empty search") {
  Scenario game({.deck = "Voidwalker, Hex"}, {.deck = "Hex"});
  game.play("Sense Demons; Mindgames");
  CHECK(game.hand(first) == "Voidwalker, Worthless Imp");
  CHECK(game.board(first) == "Shadow of Nothing 0/1");
}

TEST_CASE("Sword of Justice stops with its last Durability") {
  Scenario game;
  game.play("Sword of Justice; Onyxia");
  CHECK(game.weapon(first).empty());
  const std::vector<Position::Character> board = game.player(first).board;
  CHECK(std::ranges::count(board, 2, &Position::Character::attack) == 5);
}

TEST_CASE("Totemic Call gives each Totem once, and Thing from Below counts them") {
  Scenario game({.hero_class = HeroClass::shaman, .hand = "Thing from Below"});
  for (int totems = 0; totems < 4; ++totems) game.play("power; end; end");
  CHECK_FALSE(game.can("power"));
  CHECK(game.cost("Thing from Below") == 2);
}

TEST_CASE("Tunnel Trogg grows with its owner's Overload alone") {
  Scenario game;
  game.play("Tunnel Trogg; Lava Burst >eh; end; Lava Burst >eh");
  CHECK(game.board(first) == "Tunnel Trogg 3/3");
}

}  // namespace evocard::cardsim::testing
