#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"

namespace evocard::value_learning_test {

using namespace testing;

TEST_CASE("learn writes one network on any number of threads, and the search plays with it") {
  const Scratch scratch;
  const auto learn_on = [&](const std::string& threads) {
    const Finished run = run_evocard({"learn", "--decks", "AggroPirateWarrior", "--games", "1500",
                                      "--threads", threads, "--out", scratch / threads, "--json"});
    REQUIRE(run.status == 0);
    return nlohmann::json::parse(run.out);
  };
  const nlohmann::json summary = learn_on("1");
  CHECK(summary["test_games"] == 150);
  CHECK(summary["brier_score"] < 0.21);
  CHECK(learn_on("3") == summary);
  CHECK(contents(scratch / "3") == contents(scratch / "1"));

  const Finished match =
      run_evocard({"tournament", "mcts:iterations=20,value=" + scratch / "1", "greedy", "--decks",
                   "AggroPirateWarrior", "--games", "100", "--json"});
  CHECK(nlohmann::json::parse(match.out)["pairs"][0]["low"] > 0.5);
}

}  // namespace evocard::value_learning_test
