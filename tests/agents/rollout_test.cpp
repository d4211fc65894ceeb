#include "evocard/agents/rollout.hpp"

#include "agents/table.hpp"
#include "common/catch.hpp"

namespace evocard::rollout_test {

using namespace cardsim;
using namespace testing;

TEST_CASE("A rollout plays nearly as well as its policy does by trying every move") {
  constexpr int games = 1800;
  agents::Scorer scorer(agents::load_policy("champion-0.1"));
  agents::Rollout rollout(scorer);
  int wins = 0;
  for (int index = 0; index < games; ++index) {
    Chance chance(index / 2);
    const Deck& deck = nine_decks()[index / 2 % 9];
    GameState game(pool(), deck, deck, chance);
    while (!game.over()) {
      if (game.active() == index % 2) {
        rollout.play_turn(game, chance);
      } else {
        game.play(scorer.rollout_move(game, chance), chance);
      }
    }
    wins += game.winner() == index % 2 ? 1 : 0;
  }
  CHECK(wins > 0.44 * games);
}

TEST_CASE("A rollout takes a kill, however little that kind of move has gained before") {
  agents::Rollout rollout(agents::Scorer(agents::load_policy("my_hand")));
  Position position = bare_position();
  put_in_hand(position.players[0], "Pyroblast");
  Chance chance(1);
  const auto wins_against = [&](int health) {
    position.players[1].hero.health = health;
    GameState game = game_from(position, pool());
    rollout.play_moves(game, chance);
    return game.winner() == 0;
  };
  for (int time = 0; time < 50; ++time) REQUIRE_FALSE(wins_against(11));
  CHECK(wins_against(10));
}

TEST_CASE("A rollout does not keep the luck of a move that it tried") {
  // One of Mad Bomber's three bombs hits the enemy hero with a chance of 7/8, and wins.
  agents::Rollout rollout(agents::Scorer(agents::load_policy("my_hand")));
  Position position = bare_position();
  position.players[0].mana = 2;
  position.players[0].power_used = true;
  position.players[1].hero.health = 1;
  put_in_hand(position.players[0], "Mad Bomber");
  Chance chance(1);
  int unlucky = 0;
  for (int time = 0; time < 200; ++time) {
    GameState game = game_from(position, pool());
    unlucky += rollout.play_moves(game, chance) == 1 && !game.over() ? 1 : 0;
  }
  CHECK(unlucky > 8);
}

}  // namespace evocard::rollout_test
