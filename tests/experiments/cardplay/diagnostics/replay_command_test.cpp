#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/decks/built_in.hpp"

namespace {

evocard::cardsim::Record record_of_random_play(int number) {
  using namespace evocard;
  const cardsim::CardPool& cards = cardsim::CardPool::built_in();
  cardsim::Chance chance(number);
  Random random(number);
  cardsim::Game game(cards, decks::random_deck(number, cards),
                     decks::random_deck(number + 1, cards), chance);
  cardsim::Record record;
  cardsim::MoveList moves;
  while (record.steps.size() < 8) {
    game.legal_moves(moves);
    play_and_record(game, random_move(game, moves, random), chance, record);
  }
  return record;
}

}  // namespace

TEST_CASE("replay names the first difference of each game, at any number of threads") {
  using evocard::testing::run_evocard;
  std::string honest;
  std::string altered;
  int true_health = 0;
  for (int number = 0; number < 40; ++number) {
    evocard::cardsim::Record record = record_of_random_play(number);
    honest += record_line(record) + "\n";
    if (number == 2) record.steps[0].move = "pick 0";
    if (number == 35) true_health = std::exchange(record.steps[5].after.players[1].hero.health, 3);
    altered += record_line(record) + "\n";
  }
  const auto matched = run_evocard({"replay", "-"}, honest);
  CHECK(matched.status == 0);
  CHECK(matched.out == "40 of 40 games and 320 steps match\n");

  const auto failed = run_evocard({"replay", "-", "--json", "--threads", "1"}, altered);
  CHECK(failed.status == 1);
  const nlohmann::json mismatches{{{"game", 2},
                                   {"step", 0},
                                   {"field", "move"},
                                   {"expected", "pick 0"},
                                   {"actual", "not a legal move"}},
                                  {{"game", 35},
                                   {"step", 5},
                                   {"field", "players[1].health"},
                                   {"expected", 3},
                                   {"actual", true_health}}};
  CHECK(nlohmann::json::parse(failed.out) ==
        nlohmann::json{{"games", 40}, {"matched", 38}, {"steps", 309}, {"mismatches", mismatches}});
  CHECK(run_evocard({"replay", "-", "--json", "--threads", "3"}, altered).out == failed.out);

  const auto cut = run_evocard({"replay", "-", "--json"}, honest.substr(0, honest.size() - 9));
  CHECK(cut.status == 2);
  CHECK(cut.out.empty());
  CHECK_THAT(cut.err, mentions("standard input:40:"));
}
