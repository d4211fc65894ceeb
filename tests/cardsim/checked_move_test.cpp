#include <set>
#include <string>

#include "cardsim/playouts.hpp"
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"
#include "evocard/cardsim/notation.hpp"

namespace evocard::cardsim::testing {
namespace {

std::string refusal_of(const GameState& game, std::string_view text) {
  try {
    checked_move(game, text);
  } catch (const IllegalMove& illegal) {
    return illegal.what();
  }
  return "accepted";
}

TEST_CASE("an illegal move is refused with its cause") {
  Scenario scenario(
      {.hand = "Fireball, Pyroblast, Wisp, Execute, Arcane Intellect", .crystals = 5});
  scenario.play("end; Goldshire Footman; Worgen Infiltrator; end; Wolfrider; Wisp @1");
  scenario.play("power >eh");
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"play 9", "has no card 9"},
      {"play 1 >eh", "Pyroblast costs 10 mana, and you have 4"},
      {"play 0", "Fireball needs a target"},
      {"play 0 >e1", "Worgen Infiltrator has Stealth"},
      {"play 0 >e5", "the target is not in play"},
      {"play 0 @1 >eh", "Fireball is no minion"},
      {"play 0 #1 >eh", "Fireball has no option 1"},
      {"play 2 >e0", "Execute has no target"},
      {"play 3 >eh", "Arcane Intellect takes no target"},
      {"play 4 @5", "the places on your board are 0 to 2"},
      {"power >eh", "you have used your hero power"},
      {"attack f0 >eh", "Goldshire Footman has Taunt"},
      {"attack f1 >e0", "is asleep"},
      {"attack fh >e0", "your hero has no Attack"},
      {"attack e0 >fh", "not one of your characters"},
      {"pick 0", "no cards are on offer"},
      {"keep", "the mulligan is over"},
      {"dance", "is not a move"},
      {"", "is not a move"},
      {"ATTACK f0>e0", "accepted"},
  }));
  CHECK_THAT(refusal_of(scenario.game(), text), mentions(cause));
}

TEST_CASE("only picks are legal during an offer, and nothing after the end") {
  Scenario scenario({.deck = "Wisp, Fireball, Frostbolt, Wisp"}, {.health = 1});
  scenario.play("Tracking");
  CHECK_THAT(refusal_of(scenario.game(), "end"), mentions("must first pick"));
  CHECK_THAT(refusal_of(scenario.game(), "pick 3"), mentions("has no card 3"));
  scenario.play("pick Wisp; Moonfire >eh");
  CHECK_THAT(refusal_of(scenario.game(), "end"), mentions("the game is over"));
}

TEST_CASE("a checked move plays exactly the legal moves, and others change nothing") {
  const CardPool& cards = CardPool::built_in();
  int accepted = 0;
  int refused = 0;
  for (Seed seed = 0; seed < 10; ++seed) {
    Random random(seed);
    Chance deal(seed);
    const Deck deck = random_deck(cards, random);
    play_out(Game(cards, deck, deck, deal), seed, [&](const Game& game, Move legal) {
      MoveList moves;
      game.legal_moves(moves);
      std::set<Move> allowed(moves.begin(), moves.end());
      for (const Move move : moves) {
        for (int place = 0; place < game.places(move); ++place)
          allowed.insert(move.placed_at(place));
      }
      const auto near = [&] { return Move::from_bits(legal.bits() ^ 1U << random.below(32)); };
      const Move any = Move::from_bits(static_cast<std::uint32_t>(random()));
      for (const Move move : {legal, near(), near(), near(), near(), any}) {
        GameState checked = game;
        GameState expected = game;
        Chance chance(seed);
        Chance same(seed);
        if (allowed.contains(move)) {
          checked.play_checked(move, chance);
          expected.play(move, same);
          ++accepted;
        } else {
          REQUIRE_THROWS_AS(checked.play_checked(move, chance), IllegalMove);
          ++refused;
        }
        REQUIRE((checked == expected && chance.below(1 << 30) == same.below(1 << 30)));
      }
    });
  }
  CHECK(accepted > 500);
  CHECK(refused > 500);
}

}  // namespace
}  // namespace evocard::cardsim::testing
