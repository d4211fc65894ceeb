// Attacks, weapons, damage and healing.
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"

namespace evocard::cardsim::testing {

TEST_CASE(
    "a minion sleeps for a turn unless it has Charge, and attacks once unless it has Windfury") {
  Scenario game;
  game.play("Young Dragonhawk; Wolfrider");
  CHECK_FALSE(game.can("attack f0 >eh"));
  game.play("attack f1 >eh");
  CHECK_FALSE(game.can("attack f1 >eh"));
  game.play("end; end; attack f0 >eh; attack f0 >eh");
  CHECK_FALSE(game.can("attack f0 >eh"));
  CHECK(game.health(second) == 25);
}

TEST_CASE("Taunt draws attacks but not spells, and not from Stealth") {
  Scenario game;
  game.play("Goldshire Footman; end; Wolfrider");
  CHECK_FALSE(game.can("attack f0 >eh"));
  CHECK(game.can("Fireball >eh"));
  game.play("end; Conceal; end");
  CHECK(game.can("attack f0 >eh"));
  CHECK_FALSE(game.can("attack f0 >e0"));
  CHECK_FALSE(game.can("Fireball >e0"));
}

TEST_CASE("only an attack ends Stealth, and natural Stealth outlasts Conceal") {
  Scenario game;
  game.play("Knife Juggler; Conceal; Worgen Infiltrator");
  CHECK(game.health(second) == 29);
  CHECK(game.board(first) == "Knife Juggler 2/2 stealth, Worgen Infiltrator 2/1 stealth");
  game.play("Conceal; end; end");
  CHECK(game.board(first) == "Knife Juggler 2/2, Worgen Infiltrator 2/1 stealth");
  game.play("attack f1 >eh");
  CHECK(game.board(first) == "Knife Juggler 2/2, Worgen Infiltrator 2/1");
}

TEST_CASE("Divine Shield stops Poisonous, and Poisonous spares heroes") {
  Scenario game;
  game.play("Emperor Cobra; end; Argent Commander; attack f0 >e0");
  CHECK(game.board(second) == "Argent Commander 4/2 charge");
  game.play("end; Emperor Cobra; end; Fiery War Axe; attack fh >e0");
  CHECK(game.health(second) == 28);
  CHECK_FALSE(game.game().over());
}

TEST_CASE("an Immune minion keeps its Divine Shield") {
  Scenario game;
  game.play("Stonetusk Boar; Hand of Protection >f0; Bestial Wrath >f0; Whirlwind; end");
  CHECK(game.board(first) == "Stonetusk Boar 1/1 charge divine_shield");
}

TEST_CASE("a Frozen character thaws once it has missed an attack") {
  Scenario game;
  game.play("Chillwind Yeti; end; Frost Nova; end");
  CHECK_FALSE(game.can("attack f0 >eh"));
  game.play("end; end; attack f0 >eh; Ice Lance >f0; end");
  CHECK(game.board(first) == "Chillwind Yeti 4/5 frozen");
}

TEST_CASE("with Windfury, the attack that is missed may be the second of this turn") {
  Scenario game;
  game.play("Windfury Harpy; end; end; attack f0 >eh; Ice Lance >f0; end");
  CHECK(game.board(first) == "Windfury Harpy 4/5 windfury");
}

TEST_CASE("what Armor absorbs still counts as damage") {
  Scenario game({.health = 20});
  game.play("Water Elemental; Wickerflame Burnbristle; end; Shield Block; end");
  game.play("attack f0 >eh; attack f1 >eh");
  CHECK(game.health(second) == 30);
  CHECK(game.player(second).hero.flags == std::vector<std::string>{"frozen"});
  CHECK(game.health(first) == 22);
}

TEST_CASE("Frost Elemental Freezes with its Battlecry alone") {
  Scenario game;
  game.play("Frost Elemental >fh; end; Oasis Snapjaw; end; attack f0 >e0");
  CHECK(game.board(second) == "Oasis Snapjaw 2/2");
}

TEST_CASE("a weapon wears out, and does not strike back on the enemy's turn") {
  Scenario game;
  game.play("Fiery War Axe; attack fh >eh; end; Wolfrider; attack f0 >eh");
  CHECK(game.board(second) == "Wolfrider 3/1 charge");
  game.play("end; attack fh >e0");
  CHECK(game.weapon(first).empty());
  CHECK(game.health(first) == 24);
}

TEST_CASE("Doomhammer's second swing needs Doomhammer") {
  Scenario game;
  game.play("Doomhammer; attack fh >eh");
  CHECK(game.can("attack fh >eh"));
  game.play("Fiery War Axe");
  CHECK_FALSE(game.can("attack fh >eh"));
}

TEST_CASE("Gorehowl pays for a minion with Attack, and stays equipped with none left") {
  Scenario game;
  game.play("Gorehowl");
  for (int attack = 6; attack >= 0; --attack) {
    game.play("end; Wisp; end; attack fh >e0");
    CHECK(game.weapon(first) == std::to_string(attack) + "/1");
  }
  game.play("end; end");
  CHECK_FALSE(game.can("attack fh >eh"));
}

TEST_CASE("Spell Damage adds to spells and to the number of missiles, and to nothing else") {
  Scenario game;
  game.play("Kobold Geomancer; Fireball >eh");
  CHECK(game.health(second) == 23);
  game.play("Arcane Missiles");
  CHECK(game.health(second) == 19);
  game.play("power >eh; Elven Archer >eh");
  CHECK(game.health(second) == 17);
}

TEST_CASE("Spell Damage adds to an amount of nothing, and twice to Arcane Blast") {
  Scenario game;
  game.play("War Golem; end; Kobold Geomancer; Shield Slam >e0");
  CHECK(game.board(first) == "War Golem 7/6");
  game.play("Arcane Blast >e0");
  CHECK(game.board(first) == "War Golem 7/2");
}

TEST_CASE("Prophet Velen doubles after Spell Damage, and doubles the hero power") {
  Scenario game({.hero_class = HeroClass::priest, .health = 10});
  game.play("Prophet Velen; Kobold Geomancer; Mind Blast; power >fh");
  CHECK(game.health(second) == 18);
  CHECK(game.health(first) == 14);
}

TEST_CASE("Auchenai Soulpriest turns healing into damage, which gets no Spell Damage") {
  Scenario game({.hero_class = HeroClass::priest, .deck = "Wisp", .health = 20});
  game.play("Auchenai Soulpriest; Kobold Geomancer; Holy Light >eh; power >eh");
  CHECK(game.health(second) == 30 - 6 - 2);
  game.play("Reno Jackson");
  CHECK(game.health(first) == 10);
}

TEST_CASE("under Commanding Shout a minion at 1 Health still takes damage for its triggers") {
  Scenario game;
  game.play("Gurubashi Berserker; Commanding Shout; Pyroblast >f0; Whirlwind");
  CHECK(game.board(first) == "Gurubashi Berserker 8/1");
  game.play("end; power >e0");
  CHECK(game.board(first).empty());
}

TEST_CASE("in Betrayal the minion deals the damage, with its keywords") {
  Scenario game;
  game.play("War Golem; Emperor Cobra; War Golem; end; Betrayal >e1");
  CHECK(game.board(first) == "Emperor Cobra 2/3 poisonous");
}

TEST_CASE("Faerie Dragon is safe from spells and hero powers, but not from a Battlecry") {
  Scenario game;
  game.play("Faerie Dragon");
  CHECK_FALSE(game.can("Moonfire >f0"));
  CHECK_FALSE(game.can("power >f0"));
  CHECK(game.can("Keeper of the Grove #0 >f0"));
}

}  // namespace evocard::cardsim::testing
