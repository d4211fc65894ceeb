#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/support/random.hpp"

namespace evocard::testing::tournament_commands {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

nlohmann::json result_of(const Words& arguments) {
  const Finished run = run_evocard(arguments + Words{"--json"});
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

}  // namespace

TEST_CASE("tournament reads a config file, and reports forfeits in JSON, CSV and a page") {
  const Scratch scratch;
  const std::string odd_name = "exec:: '<img src=x>, \"</script>'";
  const std::string config = scratch.file("t.toml", "games = 6\r\nmirror = true\r\nseed = 4\r\n");
  const auto result = result_of({"tournament", "greedy", "random", odd_name, "--config", config,
                                 "--csv", scratch / "t.csv", "--html", scratch / "t.html"});
  CHECK(result.at("seed") == 4);
  CHECK(result.at("decks").size() == 3);
  CHECK(result.at("agents").at(2).at("name") == odd_name);
  CHECK(result.at("agents").at(0).at("elo") > result.at("agents").at(2).at("elo"));
  CHECK(result.at("agents").at(0).at("seconds_per_turn") > 0);
  auto pair = result.at("pairs").at(2);
  CHECK(pair.at("low").get<double>() == Approx(0.2924).margin(0.0001));  // 0.025 ^ (1 / 3 pairs)
  pair.erase("low");
  CHECK(pair == nlohmann::json{{"a", "random"},
                               {"b", odd_name},
                               {"games", 6},
                               {"wins", 6},
                               {"losses", 0},
                               {"draws", 0},
                               {"forfeits", 6},
                               {"forfeits_a", 0},
                               {"forfeits_b", 6},
                               {"limit_draws", 0},
                               {"score", 1},
                               {"high", 1}});
  CHECK(result.at("forfeits").size() == 12);
  CHECK(result.at("forfeits").at(0).at("seed") == std::to_string(derive_seed(4, 0, 2, 0)));
  CHECK_THAT(contents(scratch / "t.csv"),
             mentions(R"("exec:: '<img src=x>, ""</script>'",6,6,0,0,0,6,1.0000,0.2924,1.0000,0)"));
  const std::string page = load_page(contents(scratch / "t.html"));
  CHECK_THAT(page, mentions("3. exec:: '&lt;img src=x&gt;, \"&lt;/script&gt;'"));
  CHECK_THAT(page, mentions("9. ZooDiscardWarlock") && mentions("ended without an answer"));
}

TEST_CASE("tournament and matchups refuse what they cannot play") {
  const auto [arguments, cause] = GENERATE(table<Words, std::string>({
      {{"tournament", "greedy"}, "2 to 64 agents"},
      {{"tournament", "greedy", "gredy"}, "unknown agent 'gredy'"},
      {{"tournament", "greedy", "random", "--games", "0"}, "--games"},
      {{"tournament", "greedy", "random", "--resume"}, "--out"},
      {{"tournament", "greedy", "random", "--elo1", "5"}, "need --sprt"},
      {{"tournament", "greedy", "random", "--sprt", "--elo0", "30"}, "below --elo1"},
      {{"tournament", "greedy", "random", "--record", "/"}, "cannot write"},
      {{"matchups"}, "deck is required"},
      {{"agent", "greedy"}, "standard input"},
  }));
  const Finished run = run_evocard(arguments);
  CHECK(run.status == 2);
  CHECK_THAT(run.err, mentions(cause));
}

TEST_CASE("The example bot and evocard's own end of the protocol play whole games") {
  const auto result =
      result_of({"tournament", "exec:python3 " + source_file("examples/bot.py").string(),
                 "exec:" + program_path() + " agent tree", "--games", "4", "--move-ms", "60000"});
  CHECK(result.at("pairs").at(0).at("games") == 4);
  CHECK(result.at("forfeits").empty());
}

TEST_CASE("A tournament that is killed again and again ends as one left alone") {
  const Scratch scratch;
  const Words tournament{"tournament", "greedy", "random", "--games", "4000", "--threads", "2"};
  const Words resumed = tournament + Words{"--out", scratch / "run", "--resume"};
  for (const char* seconds : {"0.02", "0.05", "0.08", "0.11", "0.15"})
    run_process(Words{"timeout", "--signal=KILL", seconds, program_path()} + resumed);
  const auto alone = result_of(tournament);
  const auto finished = result_of(resumed);
  for (const char* key : {"pairs", "decks"}) CHECK(finished.at(key) == alone.at(key));
  CHECK_THAT(contents(scratch / "run/results.csv"), mentions("greedy,random,4000,"));
}

TEST_CASE("Resuming names a policy that has changed under its file's name") {
  const Scratch scratch;
  const Words evolve{"evolve", "--population", "4", "--generations", "1", "--games", "2"};
  const auto make_policy = [&](const char* seed) {
    result_of(evolve + Words{"--out", scratch / "policy", "--overwrite", "--seed", seed});
  };
  const std::string agent = "tree:policy=" + std::string(scratch / "policy");
  const Words run = GENERATE(true, false) ? evolve + Words{"--opponents", agent}
                                          : Words{"tournament", agent, "random", "--games", "2"};
  const Words resumed = run + Words{"--out", scratch / "run", "--resume"};
  make_policy("1");
  result_of(resumed);
  result_of(resumed);
  make_policy("2");
  const Finished refused = run_evocard(resumed);
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, mentions("policy of "));
}

TEST_CASE("A tournament and an evolution never resume in each other's folder") {
  const Scratch scratch;
  const Words resume{"--games", "2", "--out", scratch / "run", "--resume"};
  std::array commands{Words{"evolve", "--population", "4", "--generations", "1"} + resume,
                      Words{"tournament", "greedy", "random"} + resume};
  if (GENERATE(false, true)) std::swap(commands[0], commands[1]);
  result_of(commands[0]);
  CHECK_THAT(run_evocard(commands[1]).err, mentions("holds another command's run"));
}

#ifdef EVOCARD_MPIRUN
TEST_CASE("Three ranks play the tournament of one process") {
  const Scratch scratch;
  const auto tournament = [&](const std::string& name) {
    return Words{program_path(), "tournament", "greedy",    "thesis",
                 "--games",      "25",         "--threads", "1"} +
           Words{"--out", scratch / name, "--record", scratch / (name + "/games.gz")};
  };
  const Words mpirun = Words{EVOCARD_MPIRUN, "--allow-run-as-root", "--oversubscribe", "-n", "3"} +
                       Words{"--mca", "btl", "self,tcp", "--mca", "btl_tcp_if_include", "lo"} +
                       Words{"--mca", "oob_tcp_if_include", "lo", "--timeout", "120"} +
                       Words{"-x", "ASAN_OPTIONS=detect_leaks=0"};
  REQUIRE(run_process(tournament("one")).status == 0);
  REQUIRE(run_process(mpirun + tournament("three")).status == 0);
  for (const std::string file : {"/results.csv", "/games.gz"})
    CHECK((contents(scratch / "three" + file) == contents(scratch / "one" + file)));
}
#endif

TEST_CASE("matchups gives each deck a row and each card its two scores, also as a page") {
  const Scratch scratch;
  const auto result = result_of({"matchups", "murlocdruid", "random:3", "--agent", "greedy",
                                 "--games", "10", "--html", scratch / "m.html"});
  REQUIRE(result.at("decks").size() == 2);
  const auto& deck = result.at("decks").at(0);
  CHECK(deck.at("name") == "MurlocDruid");
  CHECK(deck.at("games") == 90);
  CHECK(deck.at("matchups").size() == 9);
  int copies = 0;
  for (const auto& card : deck.at("cards")) {
    copies += card.at("copies").get<int>();
    CHECK(card.at("drawn").at("games") == 90 - card.at("not_drawn").at("games").get<int>());
  }
  CHECK(copies == 30);
  CHECK_THAT(load_page(contents(scratch / "m.html")),
             mentions("The cards of MurlocDruid") && mentions("2× Murloc Warleader"));
}

}  // namespace evocard::testing::tournament_commands
