#include <nlohmann/json.hpp>

#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::pilot_test {

using namespace testing;

TEST_CASE("A fitted pilot learns to cast a spell whose effect no feature of its own measures") {
  const Desk desk;
  desk.prepare("printf 'patch \"Hex\", cost 1\\n  cast: enemy lose_crystals(10)\\n' > burn.cards");
  const auto report = [&](const std::string& flags) {
    const Finished run = desk.run(
        "evocard matchups MidrangeJadeShaman --decks MurlocDruid RenoKazakusMage --cards "
        "burn.cards "
        "--games 150 --json " +
        flags);
    REQUIRE(run.status == 0);
    return nlohmann::json::parse(run.out);
  };
  const auto blind = report("--agent tree:policy=champion-0.1 --impact-games 0");
  const auto fitted = report("--fit-games 10000 --search-games 0 --mulligan-games 0");
  CHECK(blind.at("fitted") == false);
  CHECK(fitted.at("fitted") == true);
  const auto& best = fitted.at("decks").at(0).at("cards").at(0);
  CHECK(best.at("name") == "Hex");
  CHECK(best.at("played") > 0.8);
  CHECK(fitted["decks"][0].at("low") > blind["decks"][0].at("high"));
}

TEST_CASE("Fitting and checking give one result at any number of threads") {
  const Desk desk;
  const std::string run =
      "evocard matchups MurlocDruid --decks random:1 --games 6 --fit-games 300 ";
  const Finished one = desk.run(run + "--threads 1");
  CHECK(one.out == desk.run(run + "--threads 3").out);
  CHECK_THAT(one.out,
             mentions("played by tree (fitted to these decks)") && mentions("small search"));
  desk.check_refusal(run + "--agent greedy --opponent tree:policy=mana", "--fit-games needs");
}

}  // namespace evocard::pilot_test
