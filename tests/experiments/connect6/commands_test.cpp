#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/connect6/referee.hpp"
#include "evocard/connect6/tuning.hpp"
#include "evocard/support/interrupt.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

std::string engine_command(int nodes) {
  return fmt::format("'{}' connect6 engine --book none --nodes {}", testing::program_path(), nodes);
}

/// An engine that gives its name and runs `on_next` for a move.
std::string scripted_engine(const std::string& on_next) {
  return "while read -r line; do case $line in name) echo name script;; next) " + on_next +
         ";; esac; done";
}

nlohmann::json json_from(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "connect6");
  arguments.emplace_back("--json");
  const testing::Finished run = testing::run_evocard(arguments);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

}  // namespace

TEST_CASE("A match swaps colours, and its records are legal games") {
  const auto match = json_from({"match", engine_command(500), engine_command(500), "--games", "4"});
  CHECK(match["games"] == 4);
  CHECK(match["score"] == 0.5);
  for (int index = 0; index < 4; ++index) {
    const auto& record = match["records"][index];
    const auto winner = game_of(record["moves"].get<std::string>()).winner();
    CHECK(record["winner"] == (winner ? name_of(*winner) : "none"));
    CHECK(record["a_plays"] == (index % 2 == 0 ? "black" : "white"));
    CHECK(record["moves"] == match["records"][index ^ 1]["moves"]);
  }
}

TEST_CASE("An engine that breaks the rules forfeits") {
  const auto [on_next, cause] = GENERATE(table<std::string, std::string>({
      {"echo move JJAA", "JJ is taken"},
      {"echo move AA", "takes two"},
      {"echo move what", "is not a move"},
      {"exit", "ended without an answer"},
      {"cat /dev/zero", "too long"},
      {"sleep 60", "in time"},
      {"while :; do echo thinking; done", "in time"},
  }));
  const double timeout = cause == "in time" ? 0.05 : 30;
  const MatchResult result = referee_match({{{scripted_engine(on_next)}, {engine_command(100)}}},
                                           {.games = 1, .timeout_seconds = timeout}, Executor(1));
  CHECK(result.pairing.losses == 1);
  CHECK(result.pairing.forfeits[0] == 1);
  CHECK_THAT(result.games[0].forfeit, mentions(cause));
}

TEST_CASE("An engine that ends with a stop signal does not forfeit") {
  const InterruptGuard guard;
  const std::string stopped = scripted_engine(fmt::format("kill -TERM {} $$", getpid()));
  CHECK_THROWS_AS(referee_match({{{stopped}, {engine_command(100)}}}, {.games = 1}, Executor(1)),
                  Interrupted);
}

TEST_CASE("The engine's own program needs no arguments") {
  const testing::Finished run = testing::run_process({testing::program_path() + "-connect6"},
                                                     "name\nnew xxx\nblack JJJJ\nnext\n");
  CHECK(run.status == 0);
  CHECK_THAT(run.out, mentions("name evocard") && mentions("\nmove "));
}

TEST_CASE("A match's interval takes the pair of games as its sample") {
  // An engine splits every pair with itself. As independent games, 20 of 40 would give 35% to 65%.
  const auto match = json_from({"match", engine_command(30), engine_command(30), "--games", "40"});
  CHECK(match["score"] == 0.5);
  CHECK(match["low"].get<double>() == Approx(std::pow(0.025, 1.0 / 20) / 2));
  CHECK(match["high"].get<double>() == Approx(1 - match["low"].get<double>()));
  CHECK(compare(tuned_weights(), tuned_weights(), 4, 30, 1, Executor(2)).score ==
        arena::PairedScore{.pairs = {0, 0, 4}});
  CHECK(compare(tuned_weights(), tuned_weights(), 0, 30, 1, Executor(1)).score.games() == 0);
}

TEST_CASE("The sequential test ends a match early, and its records end there too") {
  const auto match = json_from({"match", scripted_engine("exit"), engine_command(30), "--games",
                                "1000", "--sprt", "--elo1", "200", "--threads", "1"});
  CHECK(match["sprt"]["verdict"] == "elo0");
  CHECK(match["games"] < 20);
  CHECK(match["records"].size() == match["games"]);
  CHECK(match["engines"][0]["forfeits"] == match["games"]);
}

TEST_CASE("Bad arguments give status 2 and the cause") {
  const auto [arguments, cause] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"connect6", "match", "true", "true"}, "'true' is not a Connect6 engine"},
      {{"connect6", "match", engine_command(50), engine_command(50), "--setup-b", "vcf; dpeth 2"},
       "refused its set-up: error: 'dpeth' is not a command"},
      {{"connect6", "match", engine_command(50), engine_command(50), "--setup-a", "depth 99"},
       "refused its set-up: error: '99' is not a depth"},
      {{"connect6", "match", "a", "b", "--games", "3"}, "3 is odd"},
      {{"connect6", "match", "a", "b", "--elo1", "5"}, "need --sprt"},
      {{"connect6", "engine", "--weights", "absent.json"}, "absent.json: cannot open"},
      {{"connect6", "play", "--book", "/dev/zero"}, "larger than the limit"},
  }));
  const testing::Finished run = testing::run_evocard(arguments);
  CHECK(run.status == 2);
  CHECK_THAT(run.err, mentions(cause));
}

TEST_CASE("Tuning gives the same weights at any number of threads, and the engine loads them") {
  const std::string genome = GENERATE("both", "weights", "tree");
  const testing::Scratch scratch;
  for (const std::string threads : {"1", "2"}) {
    const auto run = json_from({"tune", "--genome", genome, "--population", "6", "--generations",
                                "2", "--games", "2", "--nodes", "60", "--validation-games", "2",
                                "--threads", threads, "--out", scratch / threads});
    CHECK(run["generations"] == 2);
    CHECK(run["validation"]["games"] == 2);
  }
  const std::string path = scratch / "1/weights.json";
  CHECK(testing::contents(path) == testing::contents(scratch / "2/weights.json"));
  const Weights weights = load_weights(path);
  CHECK(weights.tree.empty() == (genome == "weights"));
  CHECK((weights.waiter == hand_set_weights().waiter) == (genome == "tree"));
  CHECK(testing::run_evocard({"connect6", "engine", "--weights", path}, "new black").out ==
        "move JJ\n");
}

TEST_CASE("A stored tuning run resumes, although its starting weights are now spelt differently") {
  const testing::Scratch scratch;
  const std::string data = testing::source_file("tests/experiments/connect6/data/");
  Weights start = load_weights(data + "weights_v1.json");
  start.tempo = 1e-5;
  (void)scratch.file("run/checkpoint.bin", testing::contents(data + "tune-checkpoint-v2.bin"));
  const auto run =
      json_from({"tune", "--start", scratch.file("start.json", to_json(start)), "--population", "4",
                 "--generations", "2", "--games", "2", "--nodes", "20", "--validation-games", "0",
                 "--out", scratch / "run", "--resume"});
  CHECK(run["generations"] == 2);
}

TEST_CASE("A stopped run that was evolving a tree by games keeps its method") {
  const testing::Scratch scratch;
  const std::string stored = "tests/experiments/connect6/data/tune-tree-checkpoint-v1.bin";
  (void)scratch.file("run/checkpoint.bin", testing::contents(testing::source_file(stored)));
  const auto run = json_from({"tune", "--genome", "tree", "--population", "4", "--generations", "2",
                              "--games", "2", "--nodes", "20", "--validation-games", "0", "--out",
                              scratch / "run", "--resume"});
  CHECK(run["generations"] == 2);
  CHECK_THAT(testing::contents(scratch / "run/settings.json"), mentions("\"connect6 tree\""));
}

TEST_CASE("A fitted run that is resumed ends as one that never stopped") {
  const testing::Scratch scratch;
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"tune", "--population", "4", "--games", "2", "--nodes", "30",
                                 "--validation-games", "0"});
    return json_from(words);
  };
  run({"--generations", "1", "--out", scratch / "run"});
  CHECK(run({"--generations", "3", "--out", scratch / "run", "--resume"}) ==
        run({"--generations", "3"}));
}

TEST_CASE("The tuned weights beat the hand-set ones") {
  const arena::Pairing pairing =
      compare(tuned_weights(), hand_set_weights(), 30, 1000, 7, Executor(1));
  CHECK(pairing.score.estimate().value > 0.55);
}
