#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"

using namespace evocard::testing;

namespace {

Finished evolve_small(const std::string& out, std::vector<std::string> more) {
  more.insert(more.begin(),
              {"evolve", "--out", out, "--population", "16", "--games", "12", "--json"});
  return run_evocard(more);
}

}  // namespace

TEST_CASE("Evolution gives the same bytes at any thread count, and when it is extended") {
  const Scratch scratch;
  const std::string method = GENERATE("--method=fitted", "--method=blended");
  const Finished whole =
      evolve_small(scratch / "whole", {"--generations", "4", "--threads", "1", method});
  REQUIRE(whole.status == 0);
  REQUIRE(
      evolve_small(scratch / "parts", {"--generations", "2", "--threads", "2", method}).status ==
      0);
  const Finished extended =
      evolve_small(scratch / "parts", {"--generations", "4", "--threads", "2", "--resume"});
  for (const char* key : {"generations", "games_played", "best"}) {
    CHECK(nlohmann::json::parse(extended.out).at(key) == nlohmann::json::parse(whole.out).at(key));
  }
  for (const std::string file : {"/best.json", "/history.csv", "/report.html"}) {
    CHECK_FALSE(contents(scratch / "whole" + file).empty());
    CHECK(contents(scratch / "whole" + file) == contents(scratch / "parts" + file));
  }
}

TEST_CASE("A run does not resume with other cards, and does not overwrite another") {
  const Scratch scratch;
  REQUIRE(evolve_small(scratch / "run", {"--generations", "1"}).status == 0);
  CHECK(evolve_small(scratch / "run", {"--generations", "1"}).status == 2);
  const Finished patched = evolve_small(
      scratch / "run",
      {"--resume", "--cards", scratch.file("patch.cards", "patch \"Fireball\", cost 3")});
  CHECK(patched.status == 2);
  CHECK_THAT(patched.err, mentions("cards"));
}

TEST_CASE("The thesis's primitives have no constants and no other features") {
  const Scratch scratch;
  const Finished run =
      evolve_small(scratch / "run", {"--generations", "3", "--primitives", "thesis"});
  const std::string formula = nlohmann::json::parse(run.out).at("best");
  CHECK(formula.find_first_of("0123456789") == std::string::npos);
  CHECK(formula.find("_lead") == std::string::npos);
}

TEST_CASE("A short evolution by games alone gives a tree with which the search beats greedy") {
  const Scratch scratch;
  const Finished run =
      run_evocard({"evolve", "--out", scratch / "run", "--population", "60", "--generations", "12",
                   "--games", "36", "--method", "blended", "--json"});
  REQUIRE(run.status == 0);
  auto curve = nlohmann::json::parse(run.out).at("progress").get<std::vector<nlohmann::json>>();
  std::erase_if(curve, [](const auto& point) { return point.at("opponent") != "greedy"; });
  CHECK(curve.at(0).at("generation") == 1);
  CHECK(curve.back().at("generation") == 12);
  CHECK(curve.back().at("low") > curve.front().at("score"));
  const Finished match =
      run_evocard({"tournament", "mcts:iterations=100,policy=" + scratch / "run/best.json",
                   "greedy", "--games", "108", "--mirror", "--json"});
  CHECK(nlohmann::json::parse(match.out).at("pairs").at(0).at("score") >= 0.55);
}
