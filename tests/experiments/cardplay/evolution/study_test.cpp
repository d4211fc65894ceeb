#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"

TEST_CASE("A small study compares three ways to evolve and three ways to play") {
  const auto run = evocard::testing::run_evocard(
      {"study", "--runs", "2", "--population", "20", "--generations", "3", "--games", "20",
       "--test-games", "18", "--search-games", "4", "--iterations", "10", "--json"});
  REQUIRE(run.status == 0);
  const auto study = nlohmann::json::parse(run.out);
  const auto& arms = study.at("arms");
  REQUIRE(arms.size() == 3);
  CHECK(arms[2].at("games") > 20 * 3 * 20);
  CHECK(arms[1].at("games") < arms[2].at("games"));
  CHECK(study.at("gain_from_approximation").at("score").get<double>() ==
        Approx(arms[1].at("score").get<double>() - arms[2].at("score").get<double>()).margin(1e-9));
  CHECK(study.at("matches").size() == 3);
}
