#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "evocard/cardplay/deck_building.hpp"
#include "evocard/support/seal.hpp"
#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::testing::build_command {
namespace {

const std::string small_build =
    "evocard build --class mage --against MurlocDruid ZooDiscardWarlock --population 6 --games 2 "
    "--final-games 20 --search-games 0 ";

nlohmann::json json_from(const Desk& desk, const std::string& command) {
  const Finished run = desk.run(command + " --json");
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

}  // namespace

TEST_CASE("build finds the one swap that wins, and the search confirms it") {
  const Desk desk;
  desk.prepare(R"(printf 'spell "<b>Meteor</b>", cost 1\n  cast: damage(opponent, 30)\n' > my.cards
    evocard cards --class neutral --collectible --format classic --cost 7 --json |
      grep '"name"' | cut -d'"' -f4 > owned.txt; echo '2x <b>Meteor</b>' >> owned.txt)");
  const auto result = json_from(
      desk,
      "evocard build --from MurlocDruid --swaps 2 --collection owned.txt --cards my.cards "
      "--against ZooDiscardWarlock --population 16 --generations 6 --games 16 --final-games 200 "
      "--search-games 16 --out run");
  CHECK(result.at("added") == nlohmann::json{"2x <b>Meteor</b>"});
  CHECK(result.at("code").is_null());
  CHECK(result.at("gain").at("low") > 0.1);
  CHECK(result.at("games") == 200);
  CHECK(result.at("search").at("games") == 16);
  CHECK(result.at("search").at("confirms") == true);
  CHECK(result.at("games_played") > result.at("evolution_games"));
  CHECK(result.at("qd_score") < result.at("cells"));
  const std::string page = desk.file("run/report.html");
  CHECK_THAT(load_page(page, "document.querySelector('.cells button').click()"),
             mentions("In: 2x &lt;b&gt;Meteor") && mentions("Its games last") && !mentions("<b>"));
  CHECK(layout_faults(page).empty());
}

TEST_CASE("A search that finds a clearly lower score, or no gain, confirms nothing") {
  const arena::PairedScore strong{.pairs = {10, 0, 100, 0, 290}};
  const arena::PairedScore even{.pairs = {50, 0, 100, 0, 50}};
  cardplay::BuiltDeck built;
  built.verdict.score = strong;
  CHECK(!built.is_confirmed());
  built.with_search = {.score = even};
  CHECK(!built.is_confirmed());
  built.with_search = {.score = strong};
  CHECK(built.is_confirmed());

  const arena::PairedDifference ahead{.pairs = {0, 0, 5, 0, 20, 0, 10, 0, 0}};
  const arena::PairedDifference level{.pairs = {0, 0, 5, 0, 20, 0, 5, 0, 0}};
  built.verdict.gain = ahead;
  built.with_search = {.score = even, .gain = ahead};
  CHECK(built.is_confirmed());
  built.with_search = {.score = strong, .gain = level};
  CHECK(!built.is_confirmed());
}

TEST_CASE("A build gives the same bytes on other threads and ranks, and after it is resumed") {
  const Desk desk;
  const auto result = json_from(desk, small_build + "--generations 4 --threads 1 --out whole");
  const auto deck = json_from(desk, "evocard deck " + result.at("code").get<std::string>());
  CHECK(deck.at("class") == "MAGE");
  CHECK(deck.at("cards") == result.at("cards"));
  CHECK(json_from(desk, "evocard deck whole/deck.txt") == deck);

  desk.prepare(small_build + "--generations 2 --threads 3 --out parts");
  desk.check_refusal(small_build + "--out parts --resume --keep Fireball", "keep was");
  CHECK(json_from(desk, small_build + "--generations 4 --out parts --resume") == result);
  CHECK(desk.run("diff -r whole parts").out.empty());
#ifdef EVOCARD_MPIRUN
  desk.prepare(EVOCARD_MPIRUN
               " --allow-run-as-root --oversubscribe -n 3 --mca btl self,tcp --mca "
               "btl_tcp_if_include lo --mca oob_tcp_if_include lo --timeout 120 " +
               small_build + "--generations 4 --threads 1 --out ranks");
  CHECK(desk.run("diff -r whole ranks").out.empty());
#endif
}

TEST_CASE("A stopped build goes on with the cards that it began with, though more now exist") {
  const Desk desk;
  const Scratch earlier;
  desk.prepare(small_build + "--sets basic --generations 2 --out begun");
  // Without that flag in its settings, it is the run of a release that had only the Basic cards.
  const auto stored = [](const std::string& text) {
    return static_cast<char>(text.size()) + std::string(3, '\0') + text;
  };
  constexpr std::string_view heading = "evocard checkpoint\n";
  std::string content(unseal(heading, desk.file("begun/checkpoint.bin")));
  content.replace(content.find(stored("basic")), stored("basic").size(), stored("all"));
  desk.prepare("mkdir old; cp " + earlier.file("checkpoint.bin", seal(heading, content)) + " old");

  CHECK(json_from(desk, small_build + "--generations 4 --out old --resume") ==
        json_from(desk, small_build + "--sets basic --generations 4 --out begun --resume"));
}

TEST_CASE("Without --format, a build takes the first that holds the cards on offer") {
  const Desk desk;
  const std::string build =
      "evocard build --class mage --population 2 --generations 1 --games 2 "
      "--final-games 2 --search-games 0 --out run --overwrite ";
  CHECK(json_from(desk, build + "--sets basic classic").at("format") == "classic");
  CHECK(json_from(desk, build + "--sets basic uldum").at("format") == "standard");
  CHECK(json_from(desk, build + "--keep Loatheb").at("format") == "wild");
}

TEST_CASE("build refuses constraints that no deck can meet") {
  const Desk desk;
  desk.prepare("echo '2x Wisp' > few.txt");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "give the deck's --class"},
      {"--class mage --swaps 2", "--swaps needs a deck"},
      {"--class mage --from MurlocDruid", "is a Druid deck, not a Mage deck"},
      {"--from MurlocDruid --format standard", "is not in the standard format"},
      {"--from MurlocDruid --swaps 1 --keep '2x Wisp'", "lacks 2 of the cards to keep"},
      {"--class mage --keep Hex", "a Mage deck cannot hold Hex"},
      {"--class mage --keep '2x Ysera'", "the limit is 1"},
      {"--class mage --keep Fierball", "did you mean Fireball"},
      {"--class mage --collection few.txt", "only 2 are at hand"},
      {"--class mage --sets modern", "no set is called 'modern'"}};
  for (const auto& [flags, cause] : cases)
    desk.check_refusal("evocard build --out run " + flags, cause);
}

}  // namespace evocard::testing::build_command
