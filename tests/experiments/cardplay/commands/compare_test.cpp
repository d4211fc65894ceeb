#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::testing {

TEST_CASE("--compare takes a patch against the whole field, or else two lists") {
  const Desk desk;
  desk.prepare(R"(echo 'patch "Flame Imp", cost 0, 9/9' > imp.cards
    echo 'minion "Newcomer", cost 1, 9/9' > new.cards
    evocard deck MurlocDruid | grep '^# [12]x' | sed 's/(.) Murloc Warleader/Newcomer/' > new.txt)");
  const auto comparison = [&](const std::string& flags) {
    const Finished run = desk.run(
        "evocard matchups --decks MurlocDruid ZooDiscardWarlock --compare --games 60 --json " +
        flags);
    INFO(run.err);
    REQUIRE(run.status == 0);
    return nlohmann::json::parse(run.out).at("comparison");
  };
  const auto patch = comparison("--cards imp.cards --fit-games 200 --html patch.html");
  CHECK(patch.at("of") == "patch");
  const auto& druid = patch.at("decks").at(0).at("matchups");
  CHECK(druid.at(0).at("difference").at("value") == 0);
  CHECK(druid.at(1).at("difference").at("high") < 0);
  CHECK(patch.at("decks").at(1).at("difference").at("low") > 0);
  CHECK_THAT(load_page(desk.file("patch.html")), mentions("What the patch does"));

  const auto lists = comparison("--agent tree --cards new.cards MurlocDruid new.txt");
  CHECK(lists.at("of") == "lists");
  CHECK(lists.at("decks").at(0).at("baseline") == "MurlocDruid");
  CHECK(lists.at("decks").at(0).at("difference").at("low") > 0);
  CHECK(comparison("--agent tree --base-cards new.cards MurlocDruid new.txt") == lists);

  desk.check_refusal("evocard matchups MurlocDruid --compare", "needs two decks, or a patch");
  desk.check_refusal("evocard matchups new.txt --cards new.cards --compare",
                     "does not exist without the patch");
}

TEST_CASE("The mulligan guide is in the text and on the page, for both seats") {
  const Desk desk;
  const Finished run = desk.run(
      "evocard matchups AggroPirateWarrior --decks MurlocDruid ZooDiscardWarlock --games 4 "
      "--agent tree --mulligan-games 20 --html m.html");
  CHECK_THAT(run.out, mentions("With the Coin") && mentions("Against MurlocDruid"));
  CHECK_THAT(load_page(desk.file("m.html"), "document.querySelectorAll('button')[1].click()"),
             mentions("aria-pressed=\"true\">With the Coin") &&
                 mentions("When AggroPirateWarrior plays its cards"));
  desk.check_refusal("evocard matchups MurlocDruid --no-mulligan --mulligan-games 2",
                     "no mulligan games without a mulligan");
}

}  // namespace evocard::testing
