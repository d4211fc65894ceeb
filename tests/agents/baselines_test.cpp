#include "agents/table.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/support/text.hpp"

using namespace evocard;
using namespace evocard::testing;

TEST_CASE("The baselines score against each other as the originals do") {
  if (skip_without_shared()) return;
  const std::string csv = contents(shared_file("hearthstone/baselines.csv"));
  const std::vector<std::string_view> rows = split_lines(csv);
  REQUIRE(rows.size() == 6);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> fields = split(row, ',');
    CAPTURE(row);
    CHECK(mirror_score(fields[0], fields[1], 360, {.mulligan = false, .turn_limit = 50}) ==
          Approx(parse_number<double>(fields[5]).value_or(-1)).margin(0.06));
  }
}

TEST_CASE("Lookahead sees a kill in two moves that greedy misses") {
  cardsim::Position position = bare_position();
  position.players[0].mana = 5;
  position.players[0].power_used = true;
  put_in_hand(position.players[0], "Fireball");
  put_in_hand(position.players[0], "Holy Smite");
  put_on_board(position.players[1], "Chillwind Yeti");
  position.players[1].hero.health = 8;
  CHECK(chosen_move("greedy", position) == "play 0 >e0");
  CHECK(chosen_move("lookahead-2020", position) == "play 1 >eh");  // The later of two equal moves.
}

TEST_CASE("The thesis's agent ends its turn only when it must, or to live") {
  cardsim::Position position = bare_position();
  position.players[0].power = "CS2_056";  // Life Tap.
  CHECK(chosen_move("thesis", position) == "power");
  position.players[0].hero.health = 2;
  CHECK(chosen_move("thesis", position) == "end");
}

TEST_CASE("Baselines send back the cards that cost more than 3") {
  cardsim::Position position = bare_position();
  position.turn = 0;
  for (const char* name : {"Fireball", "Arcane Intellect", "Flamestrike"})
    put_in_hand(position.players[0], name);
  CHECK(chosen_move(GENERATE("greedy", "thesis", "lookahead-2019"), position) == "mulligan 0 2");
}
