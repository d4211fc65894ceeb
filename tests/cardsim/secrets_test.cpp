// Secrets, alone and against each other.
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"

namespace evocard::cardsim::testing {

TEST_CASE("a secret sleeps on its owner's turn") {
  Scenario game({.health = 5});
  game.play("Ice Block; Redemption; Wisp; Moonfire >f0");
  CHECK(game.secrets(first) == "Ice Block, Redemption");
  game.play("Fireball >fh");
  CHECK(game.game().winner() == second);
}

TEST_CASE("Counterspell cancels the spell, its Overload and its triggers, but not its cost") {
  Scenario game({}, {.hand = "Lightning Bolt"});
  game.play("Counterspell; end; Mana Wyrm; Wild Pyromancer; Lightning Bolt >eh");
  CHECK(game.health(first) == 30);
  CHECK(game.board(second) == "Mana Wyrm 1/3, Wild Pyromancer 3/2");
  CHECK(game.player(second).overload == 0);
  CHECK(game.player(second).mana == 9);
  CHECK(game.secrets(first).empty());
}

TEST_CASE("Counterspell stops Flare, a secret and the Coin, and no hero power") {
  Scenario game;
  game.play("Counterspell; Snipe; end; power >eh");
  game.play(GENERATE("Flare", "Vaporize", "The Coin"));
  CHECK(game.secrets(first) == "Snipe");
  CHECK(game.secrets(second).empty());
  CHECK(game.player(second).mana == 8);
  CHECK(game.health(first) == 29);
}

TEST_CASE("a countered spell uses up its discount and still starts a Combo") {
  Scenario game({}, {.hand = "Vaporize"});
  game.play("Counterspell; end; Kirin Tor Mage");
  CHECK(game.cost("Vaporize") == 0);
  game.play("Snipe");
  CHECK(game.cost("Vaporize") == 3);
  CHECK(game.player(second).played == 2);
}

TEST_CASE("Spellbender takes a spell that is aimed at a minion, unless it was countered") {
  Scenario game;
  game.play("Spellbender; Counterspell; end; Wisp; Blessing of Kings >f0");
  CHECK(game.secrets(first) == "Spellbender");
  game.play("Fireball >eh; Blessing of Kings >f0");
  CHECK(game.board(first) == "Spellbender 5/7");
  CHECK(game.board(second) == "Wisp 1/1");
}

TEST_CASE("Ice Block stops the fatal hit whole, and protects for that turn") {
  Scenario game({.health = 4});
  game.play("Ice Block; end; power >eh; Fireball >eh; Hellfire");
  CHECK(game.health(first) == 3);
  CHECK_FALSE(game.can("Fireball >eh"));
  game.play("end; end; Fireball >eh");
  CHECK(game.game().winner() == second);
}

TEST_CASE("an attacker that Explosive Trap kills does not strike") {
  Scenario game;
  game.play("Explosive Trap; end; Wolfrider; attack f0 >eh");
  CHECK(game.health(first) == 30);
  CHECK(game.health(second) == 28);
  CHECK(game.board(second).empty());
}

TEST_CASE("a minion stolen by a dead attacker does not finish her attack") {
  Scenario game;
  game.play("War Golem; Vaporize; end; Sylvanas Windrunner; end; end; attack f0 >eh");
  CHECK(game.board(second) == "War Golem 7/7");
  CHECK(game.health(first) == 30);
}

TEST_CASE("a secret that heard the attack fires, though the attacker has left") {
  Scenario game;
  game.play("Wisp; Freezing Trap; Explosive Trap; Ice Barrier; Noble Sacrifice; end");
  game.play("Chillwind Yeti; Wolfrider; attack f1 >eh");
  CHECK(game.secrets(first).empty());
  CHECK(game.cost("Wolfrider") == 5);
  CHECK(game.board(second) == "Chillwind Yeti 4/3");
  CHECK(game.board(first) == "Wisp 1/1, Defender 2/1");
  CHECK(game.player(first).armor == 8);
}

TEST_CASE("a secret that heard the attack fires, though the aim has moved") {
  Scenario game;
  game.play("Snake Trap; Noble Sacrifice; Ice Barrier; end; Wolfrider; attack f0 >eh");
  // The Defender is attacked in his turn, which sets off the Snakes.
  CHECK(game.board(first) == "Snake 1/1, Snake 1/1, Snake 1/1");
  CHECK(game.board(second).empty());
  CHECK(game.player(first).armor == 8);
}

TEST_CASE("a secret that needs the attacker stays if that is dying or gone") {
  const std::string earlier = GENERATE("Explosive Trap", "Freezing Trap", "Vaporize");
  const std::string later = GENERATE("Misdirection", "Freezing Trap", "Vaporize", "Snare");
  if (earlier == later) return;
  static const auto cards = pool_with(R"(secret "Snare", cost 1
    when enemy minion aims_at: freeze(it); draw(1))");
  Scenario game({}, {}, *cards);
  game.play(earlier + "; " + later + "; end; Wolfrider; attack f0 >eh");
  CHECK(game.secrets(first) == later);
  CHECK(game.health(first) == 30);
}

TEST_CASE("a secret is not spent on a dying minion, unless it changes its Health") {
  Scenario game;
  game.play("Snipe; Mirror Entity; Repentance; end; Bloodfen Raptor");
  CHECK(game.secrets(first) == "Mirror Entity");
  CHECK(game.board(first).empty());
  CHECK(game.board(second) == "Bloodfen Raptor 3/1");
}

TEST_CASE("a secret that asks for the dying gets them") {
  const auto cards = pool_with(R"(secret "Lifeline", cost 1
    when friendly minion takes_damage if dying it: bounce(it))");
  Scenario game({}, {}, *cards);
  game.play("War Golem; Lifeline; end; Moonfire >e0; Fireball >e0");
  CHECK(game.hand(first) == "War Golem");
}

TEST_CASE("a minion that has set itself aside can be copied, and no more") {
  Scenario game;
  game.play("Snipe; Repentance; Mirror Entity; end; Lord Jaraxxus");
  CHECK(game.board(first) == "Lord Jaraxxus 3/15");
  CHECK(game.secrets(first) == "Snipe, Repentance");
  CHECK(game.health(second) == 15);
}

TEST_CASE("a minion that died of its own Battlecry is not copied") {
  const auto cards = pool_with("minion \"Mayfly\", cost 1, 1/1\n battlecry: destroy(self)");
  Scenario game({}, {}, *cards);
  game.play("Mirror Entity; Snipe; end; Mayfly");
  CHECK(game.secrets(first) == "Mirror Entity, Snipe");
  CHECK(game.health(second) == 30);
}

TEST_CASE("a minion that is misdirected into its own armed hero is struck back") {
  Scenario game;
  game.play("Misdirection; end; Fiery War Axe; Stormwind Knight; attack f0 >eh");
  CHECK(game.health(first) == 30);
  CHECK(game.health(second) == 28);
  CHECK(game.board(second) == "Stormwind Knight 2/2 charge");
  CHECK(game.weapon(second) == "3/2");
}

TEST_CASE("Misdirection waits while there is nobody else to hit") {
  Scenario game;
  game.play("Misdirection; end; Fiery War Axe; attack fh >eh");
  CHECK(game.health(first) == 27);
  CHECK(game.secrets(first) == "Misdirection");
}

TEST_CASE("Gladiator's Longbow protects from secrets too, and only during the attack") {
  Scenario game;
  game.play("Explosive Trap; Eye for an Eye; end; Gladiator's Longbow; attack fh >eh");
  CHECK(game.health(first) == 25);
  CHECK(game.health(second) == 30);
  game.play("Flame Imp");
  CHECK(game.health(second) == 27);
}

TEST_CASE("Gorehowl pays for the character that it hits in the end") {
  Scenario game;
  game.play("Noble Sacrifice; end; Gorehowl; attack fh >eh");
  CHECK(game.weapon(second) == "6/1");
}

TEST_CASE("a secret that summons waits while the board is full") {
  Scenario game;
  game.play("Wisp; Wisp; Wisp; Wisp; Wisp; Wisp; Wisp; Bear Trap; Mirror Entity; Noble Sacrifice");
  game.play("end; Wolfrider; attack f0 >eh");
  CHECK(game.secrets(first) == "Bear Trap, Mirror Entity, Noble Sacrifice");
}

TEST_CASE("Bear Trap answers after the hit, and each revealed secret mends Eaglehorn Bow") {
  Scenario game;
  game.play("Eaglehorn Bow; Bear Trap; end; Wolfrider; attack f0 >eh");
  CHECK(game.health(first) == 27);
  CHECK(game.board(first) == "Ironfur Grizzly 3/3 taunt");
  CHECK(game.weapon(first) == "3/3");
}

TEST_CASE("Mirror Entity copies the minion as its Battlecry and older secrets left it") {
  Scenario game({}, {.hand = "5 Wisp"});
  game.play("Snipe; Mirror Entity; end; Twilight Drake");
  CHECK(game.board(first) == "Twilight Drake 4/3");
}

TEST_CASE("a knife that Mirror Entity's copy sets off cannot be in the copy") {
  Scenario game;
  game.play("Knife Juggler; Mirror Entity; end");
  game.roll({1});
  game.play("War Golem");
  CHECK(game.board(second) == "War Golem 7/6");
  CHECK(game.board(first) == "Knife Juggler 2/2, War Golem 7/7");
}

TEST_CASE("Redemption brings back the first to die, in its place, with 1 Health and auras") {
  Scenario game;
  game.play("Stormwind Champion; Chillwind Yeti @0; Redemption; end; Assassinate >e0");
  CHECK(game.board(first) == "Chillwind Yeti 5/2, Stormwind Champion 6/6");
  game.play("end; Redemption; end; Twisting Nether");
  CHECK(game.board(first) == "Stormwind Champion 6/1");
}

TEST_CASE("Redemption stays if an older Deathrattle has filled the board") {
  Scenario game;
  game.play("Wisp; Wisp; Wisp; Wisp; Wisp; Wisp; Harvest Golem; Redemption; end; Fireball >e6");
  CHECK_THAT(game.board(first), mentions("Damaged Golem"));
  CHECK(game.secrets(first) == "Redemption");
}

TEST_CASE("a secret's damage is a spell's") {
  Scenario game;
  game.play("Kobold Geomancer; Eye for an Eye; end; Fireball >eh");
  CHECK(game.health(second) == 23);
}

}  // namespace evocard::cardsim::testing
