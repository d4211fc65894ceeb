#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "cardsim/playouts.hpp"
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"
#include "evocard/cardsim/analysis.hpp"
#include "evocard/cardsim/transposition.hpp"

namespace evocard::cardsim::testing {
namespace {

static_assert(std::ranges::forward_range<Hand> && std::ranges::forward_range<Board>);

CardId one_card(std::string_view name) { return cards_named(name).front(); }

/// The position is written from the raw state, so it is a second opinion.
bool agrees_with_position(PlayerRef player, const Position::Player& shown, const CardPool& cards) {
  const auto id_of = [&](CardId card) { return cards[card].id; };
  const auto same_minion = [](CharacterRef minion, const Position::Character& other) {
    const auto flagged = [&](std::string_view flag) {
      return std::ranges::find(other.flags, flag) != other.flags.end();
    };
    return minion.card().id == other.id && minion.attack() == other.attack &&
           minion.health() == other.health && minion.max_health() == other.max_health &&
           minion.has(Keyword::taunt) == flagged("taunt") &&
           minion.has(Keyword::frozen) == flagged("frozen") &&
           minion.is_silenced() == flagged("silenced");
  };
  int health = 0;
  for (const Position::Character& minion : shown.board) health += minion.health;
  return std::ranges::equal(player.board(), shown.board, same_minion) &&
         player.board().health().sum() == health &&
         std::ranges::equal(player.deck() | std::views::reverse, shown.deck, {}, id_of) &&
         std::ranges::equal(player.secrets(), shown.secrets, {}, id_of) &&
         player.hero().health() == shown.hero.health && player.armor() == shown.armor &&
         player.mana() == shown.mana && player.crystals() == shown.crystals &&
         player.locked() == shown.locked && player.overload() == shown.overload &&
         player.fatigue() == shown.fatigue && player.cards_played() == shown.played &&
         player.power().card().id == shown.power && player.power_used() == shown.power_used &&
         player.weapon().attack() == (shown.weapon ? shown.weapon->attack : 0) &&
         player.weapon().durability() == (shown.weapon ? shown.weapon->durability : 0);
}

TEST_CASE("accessors agree with the position at every step of random games") {
  const CardPool& cards = CardPool::built_in();
  for (Seed seed = 0; seed < 20; ++seed) {
    Random random(seed);
    Chance chance(seed);
    const Deck deck = random_deck(cards, random);
    play_out(Game(cards, deck, random_deck(cards, random), chance), seed,
             [&](const Game& game, Move) {
               const Position position = position_of(game);
               for (const Side side : {first, second})
                 REQUIRE(agrees_with_position(game.player(side), position.players[side], cards));
             });
  }
}

TEST_CASE("accessors show held cards, races, granted abilities and the dead") {
  Scenario scenario({.hand = "Fireball, Murloc Raider, Fireball"});
  scenario.play("Wisp; Moonfire >f0; Sorcerer's Apprentice; Bloodfen Raptor; Ancestral Spirit >f1");
  const PlayerRef me = scenario.game().mover();
  CHECK(me.hand()[0].card().cost == 4);
  CHECK(me.hand()[0].cost() == 3);
  CHECK(me.hand()[1].attack() == 2);
  CHECK(me.hand()[1].card().is(Race::murloc));
  CHECK(me.hand()[0] == me.hand()[2]);
  CHECK(me.hand().first_copy_of(2) == 0);
  CHECK(std::ranges::equal(me.graveyard(), cards_named("Wisp")));

  const CharacterRef raptor = me.board()[1];
  CHECK(raptor.place() == 1);
  CHECK(raptor.is(Race::beast));
  CHECK(raptor.is_asleep());
  CHECK(raptor.has_deathrattle());
  REQUIRE(raptor.enchantments().size() == 1);
  CHECK(scenario.game().cards()[raptor.enchantments()[0]].granted_by ==
        one_card("Ancestral Spirit"));
  CHECK(scenario.game().with(Race::beast) == Characters::only(raptor.slot()));
  CHECK(scenario.game().with_recurring_ability() == Characters::only(me.board()[0].slot()));
}

TEST_CASE("a card shows its printed keywords and what follows from its text") {
  const CardPool& cards = CardPool::built_in();
  CHECK(cards[one_card("Sunwalker")].has(Keyword::divine_shield));
  CHECK_FALSE(cards[one_card("Sunwalker")].has(Keyword::charge));
  CHECK(cards[one_card("Patches the Pirate")].acts_from_deck);
  CHECK(cards[one_card("Dire Wolf Alpha")].uses_adjacency);
  CHECK(cards[one_card("Fireball")].intents[0] == Intent::harm);
  CHECK(name_of(Keyword::divine_shield) == "divine_shield");
  CHECK(name_of(Race::totem) == "totem");

  const std::vector<CardId> candidates = cards_named("Wisp, Faerie Dragon, Azure Drake");
  const std::vector<CardId> chosen = representative_hand_cards(cards, {}, candidates);
  CHECK(std::ranges::count(chosen, one_card("Faerie Dragon")) == 1);
  CHECK(std::ranges::count(chosen, one_card("Azure Drake")) == 0);
}

TEST_CASE("transpositions share a key, and hidden cards change only a determinization's") {
  const auto after = [](std::string_view moves, std::string enemy_hand) {
    Scenario scenario({}, {.hand = std::move(enemy_hand)});
    scenario.play(moves);
    return scenario.game();
  };
  const Game game = after("Wisp; Moonfire >eh", "Fireball");
  const Game other_hand = after("Wisp; Moonfire >eh", "Frostbolt");
  CHECK(turn_key(game) == turn_key(after("Moonfire >eh; Wisp", "Fireball")));
  CHECK(turn_key(game) != turn_key(after("Moonfire >fh; Wisp", "Fireball")));
  CHECK(turn_key(game) == turn_key(other_hand));
  CHECK(observation_key(game, first) == observation_key(other_hand, first));
  CHECK(same_public_state(game, other_hand, first));
  CHECK(determinization_key(game, first) != determinization_key(other_hand, first));

  const Game wisps = after("Wisp; Wisp; Wisp; Blessing of Might >f0", "");
  CHECK(duplicate_minions(wisps) == Characters::only(wisps.mover().board()[2].slot()));
}

TEST_CASE("edits of the hidden zones take effect, and bad cards are refused") {
  Game game = Scenario({.hand = "Wisp"}).game();
  const CardPool& cards = game.cards();
  game.set_hand_card(first, 0, one_card("Southsea Deckhand"));
  game.set_deck(first, cards_named("Wisp, Patches the Pirate"));
  Chance chance(1);
  game.play(Move::play(0), chance);
  CHECK(game.mover().board().size() == 2);

  const Game before = game;
  const auto foreign = static_cast<CardId>(cards.id_count());
  CHECK_THROWS_AS(game.set_deck(first, std::vector{foreign}), InputError);
  CHECK_THROWS_AS(game.set_deck(first, cards_named("61 Wisp")), InputError);
  CHECK_THROWS_AS(game.set_hand_card(first, 0, one_card("Wisp")), InputError);
  CHECK(game == before);

  const Deck bad{"bad", HeroClass::mage, {foreign}};
  CHECK_THROWS_WITH(Game(cards, bad, bad, chance), mentions("of this card pool"));
  Random random(1);
  CHECK_THROWS_WITH(View(game, first).sample({}, random), mentions("the view hides"));
  CHECK_THROWS_AS(View(game, 2), InputError);
}

}  // namespace
}  // namespace evocard::cardsim::testing
