#include <nlohmann/json.hpp>

#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::testing {

TEST_CASE("Evolution stops at a forfeit, and plays every opponent however few the games") {
  const Desk desk;
  const Finished forfeit =
      desk.run("$evolve --generations 2 --out a --opponents 'exec:echo nonsense'");
  CHECK(forfeit.status == 2);
  CHECK_THAT(forfeit.err, mentions("'exec:echo nonsense' forfeited") && mentions("not a legal"));
  CHECK(desk.file("a/best.json").empty());
  desk.prepare(std::string(passive_bot) +
               "$evolve --generations 1 --out b --opponents greedy random 'exec:echo played > "
               "third; sh bot.sh'");
  CHECK(desk.file("third") == "played\n");
}

TEST_CASE("A draw at a limit is counted and named") {
  const Desk desk;
  desk.prepare("printf 'patch \"Shapeshift\"\\n  cast: enemy draw(9999)\\n' > endless.cards");
  const auto result =
      nlohmann::json::parse(desk.run("evocard tournament random random --games 10 --decks "
                                     "MurlocDruid --cards endless.cards --json")
                                .out);
  const long draws = result.at("pairs").at(0).at("limit_draws");
  CHECK(draws > 0);
  CHECK(result.at("limit_draws") ==
        nlohmann::json{{"the limit of 10,000 effects in a move", draws}});
  CHECK_THAT(desk.run("$match --games 4").out, mentions("4 at the limit on turns"));
  CHECK_THAT(desk.run("evocard matchups MurlocDruid --decks MurlocDruid --games 4 --turn-limit 4 "
                      "--fit-games 100")
                 .out,
             mentions("at the limit on turns"));

  // A policy avoids the draws that it can see, so this one comes a turn after the move.
  desk.prepare(
      R"(printf 'patch "Enchanted Raven"\n  when you start_turn: enemy draw(9999)\n' > later.cards)");
  CHECK_THAT(
      desk.run("evocard inspect my_stats --games 10 --decks MurlocDruid --cards later.cards").out,
      mentions("at the limit of 10,000 effects in a move"));
}

TEST_CASE("Typed numbers are decimal, and names and files mean what was meant") {
  const Desk desk;
  const auto result = nlohmann::json::parse(desk.run("$match --games 010 --seed 08 --json").out);
  CHECK(result.at("pairs").at(0).at("games") == 10);
  CHECK(result.at("seed") == 8);

  desk.prepare(R"(evocard deck MurlocDruid | grep -v '^###' > $'caf\351.txt'
    $evolve caf*.txt --generations 1 --out champion
    printf 'my_stats\r\n - 2 * enemy_hero\r\n' > formula.txt)");
  desk.check_refusal("evocard inspect champion --games 0", "two meanings");
  desk.prepare("evocard inspect ./champion --games 0; evocard inspect --games 0");
  desk.prepare("evocard tournament tree mcts:iterations=1 --games 2 --turn-limit 4");
  CHECK_THAT(desk.run("evocard inspect formula.txt --games 0").out, mentions("2 * enemy_hero"));

  const Finished played = desk.run(
      "echo | evocard play random --decks MurlocDruid RenoKazakusMage --no-mulligan "
      "--record g.jsonl.gz && gzip -t g.jsonl.gz");
  CHECK(played.status == 0);
  CHECK_THAT(played.out, mentions("as a mage") && !mentions("RenoKazakusMage"));
}

}  // namespace evocard::testing
