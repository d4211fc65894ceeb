#include <bit>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardplay/evolution_report.hpp"
#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardplay/situations.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/gp/tree_operators.hpp"

namespace evocard::inspect_test {

using testing::run_evocard;

nlohmann::json inspected(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"inspect", "--json"});
  const testing::Finished run = run_evocard(arguments);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

nlohmann::json feature_named(const nlohmann::json& profile, const std::string& name) {
  for (const auto& feature : profile.at("features")) {
    if (feature.at("name") == name) return feature;
  }
  return {};
}

TEST_CASE("A policy and its simplified form parse back, and score real positions alike") {
  const auto& cards = cardsim::CardPool::built_in();
  const auto positions = cardplay::greedy_situations(cards, decks::built_in(cards), 60);
  const agents::Language& language = *agents::Language::built_in();
  std::vector<std::string> names;
  for (const agents::Word& word : language.words().first(agents::classic_feature_count))
    names.push_back(word.name);
  using enum gp::Op;
  const gp::PrimitiveSet full(names,
                              {add, subtract, multiply, divide, square, sqrt, log, exp, min, max},
                              gp::Interval{-2, 2});
  const auto score_bits = [&](const gp::Tree& tree) {
    const std::vector<float> scores = positions.scores(agents::Scorer({tree}));
    std::vector<std::uint32_t> bits;
    bits.reserve(scores.size());
    // Adding zero turns -0 into 0, which no choice tells apart.
    for (const float score : scores) bits.push_back(std::bit_cast<std::uint32_t>(score + 0.0F));
    return bits;
  };
  Random random(1);
  int shortened = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const gp::Tree tree = gp::ramped_half_and_half(random, full, {});
    const gp::Tree simplified = gp::simplify(full, tree);
    REQUIRE(agents::load_policy(cardplay::inspection::formula_of(language, tree)).tree == tree);
    REQUIRE(agents::load_policy(cardplay::inspection::formula_of(language, simplified)).tree ==
            simplified);
    REQUIRE(score_bits(simplified) == score_bits(tree));
    shortened += simplified.size() < tree.size() ? 1 : 0;
  }
  CHECK(shortened > 0);
}

TEST_CASE("inspect gives formulas that it takes again, their size and the tree") {
  const testing::Scratch scratch;
  const auto found = inspected({"0 - ENEMY_HERO*1", "--games", "0", "--dot", scratch / "tree.dot"});
  CHECK(found.at("expression") == "0 - enemy_hero * 1");
  CHECK(found.at("simplified") == "(-enemy_hero)");
  CHECK(found.at("nodes") == 5);
  CHECK(found.at("depth") == 3);
  CHECK_FALSE(feature_named(found, "enemy_hero").contains("loss"));
  CHECK_THAT(testing::contents(scratch / "tree.dot"), mentions("label=\"enemy_hero\""));
  CHECK(inspected({found.at("simplified"), "--games", "0"}).at("nodes") == 2);
}

TEST_CASE("inspect says which way each feature pushes") {
  const auto found =
      inspected({"2.5 * my_attack + my_hand - 0.3 * enemy_hero - my_hand + my_deck + "
                 "max(lethal, 5)",
                 "--games", "0"});
  CHECK(feature_named(found, "my_attack").at("push") == "wants more");
  CHECK(feature_named(found, "my_attack").at("slope").get<double>() == Approx(2.5).epsilon(0.001));
  CHECK(feature_named(found, "enemy_hero").at("push") == "wants less");
  CHECK(feature_named(found, "my_hand").at("push") == "ignores");
  CHECK(feature_named(found, "lethal").at("push") == "wants more");

  const std::string valley =
      "square(my_deck - " + feature_named(found, "my_deck").at("typical").dump() + ")";
  CHECK(feature_named(inspected({valley, "--games", "0"}), "my_deck").at("push") ==
        "pushes both ways");
}

TEST_CASE("inspect ranks first the feature that wins the games, at any number of threads") {
  const std::string policy = "my_minion_health - enemy_hero + 0 * mana";
  const auto found = inspected({policy, "--games", "59", "--threads", "1"});
  CHECK(found.at("games") == 60);
  CHECK(found.at("features").front().at("low") > 0.1);
  const auto useless = found.at("features").back();
  CHECK(useless.at("name") == "mana");
  CHECK(useless.at("loss") == 0);
  CHECK(useless.at("choices_changed") == 0);
  CHECK(useless.at("low") < 0);
  CHECK(useless.at("high") > 0);
  CHECK(inspected({policy, "--games", "59", "--threads", "3"}) == found);
}

TEST_CASE("inspect compares two policies") {
  const auto same = inspected({"my_attack", "2 * my_attack", "--games", "4"}).at("comparison");
  CHECK(same.at("agreement") == 1);
  CHECK(same.at("score") == 0.5);
  CHECK(same.at("differences").empty());
  CHECK(same.at("weights").empty());
  CHECK(same.at("stronger").is_null());

  const auto apart =
      inspected({"my_attack - enemy_hero", "enemy_hero", "--games", "20"}).at("comparison");
  CHECK(apart.at("agreement") < 0.5);
  CHECK(apart.at("low") > 0.5);
  REQUIRE(apart.at("differences").size() == 2);
  CHECK(apart["differences"][0].at("second") == "ignores");
  CHECK(apart["differences"][1].at("first") == "wants less");
  CHECK(apart["differences"][1].at("second") == "wants more");
}

TEST_CASE("inspect names the stronger policy, and the weight that sets two apart at any scale") {
  const std::string timid = "my_stats - enemy_stats + 30 * my_hand - enemy_hero";
  const std::string sound = "4 * my_stats - 4 * enemy_stats + 4 * my_hand - 4 * enemy_hero";
  const auto found = inspected({timid, sound, "--games", "40"}).at("comparison");
  CHECK(found.at("stronger") == sound);
  CHECK(found.at("differences").empty());
  REQUIRE(found.at("weights").size() == 1);
  CHECK(found["weights"][0].at("name") == "my_hand");
  CHECK(found["weights"][0].at("ratio").get<double>() == Approx(1.0 / 30).epsilon(0.001));

  const std::string text = run_evocard({"inspect", "enemy_hero + 3 * mana",
                                        "0 - enemy_hero + mana / 7", "--games", "20"})
                               .out;
  CHECK_THAT(text, mentions("The second, '0 - enemy_hero + mana / 7', is stronger. It scores"));
  CHECK_THAT(text,
             mentions("against the first, 'enemy_hero + 3 * mana', in 20 games (95% interval"));
  CHECK_THAT(run_evocard({"inspect", "mana - my_hand", "mana - 8 * my_hand", "--games", "0"}).out,
             mentions("the second weighs it 8.0 times as much: the number of cards in your hand"));
}

TEST_CASE("The largest policy is drawn whole, with a row for each leaf") {
  std::string formula = "2 * mana";
  for (int level = 0; level < 10; ++level)
    formula =
        fmt::format(fmt::runtime(level % 3 == 0 ? "max({0}, {0})" : "({0}) - ({0})"), formula);
  const gp::Tree tree = agents::load_policy(formula).tree;
  REQUIRE(tree.size() == 4095);
  const std::string html =
      cardplay::inspection::to_page({.profile = {{"large", {tree}}, tree, {}}, .comparison = {}});
  std::set<std::string> columns;
  std::set<std::string> rows;
  const std::string_view leaf = ">mana\\u003c/text>";
  for (auto end = html.find(leaf); end != std::string::npos; end = html.find(leaf, end + 1)) {
    const std::size_t x = html.rfind(" x=", end);
    const std::size_t y = html.rfind(" y=", end);
    columns.insert(html.substr(x, y - x));
    rows.insert(html.substr(y, end - y));
  }
  CHECK(columns.size() == 1);
  CHECK(rows.size() == 1024);
}

TEST_CASE("inspect lists the features, and names a mistyped one") {
  CHECK(inspected({"--features"}).size() ==
        agents::Language::built_in()->words().size() - agents::all_zones.size());
  const testing::Finished mistyped = run_evocard({"inspect", "my_atack + 1"});
  CHECK(mistyped.status == 2);
  CHECK_THAT(mistyped.err, mentions("did you mean my_attack"));
}

TEST_CASE("The page of two policies shows the findings and both trees, and names stay text") {
  const testing::Scratch scratch;
  const auto& cards = cardsim::CardPool::built_in();
  const auto findings = cardplay::inspection::inspect(
      cards, {"</script><i>one", agents::load_policy("my_attack * 1 - enemy_hero")},
      {{"<b>two", agents::load_policy("mana - (2 * my_hand - 0.5 * overload)")}},
      {.decks = decks::built_in(cards), .games = 4});
  const std::string html = cardplay::inspection::to_page(findings);
  CHECK_THAT(testing::layout_faults(html), Catch::Matchers::Equals(""));
  const std::string page = testing::load_page(html);
  CHECK_THAT(page, mentions(">Enemy hero's Health and Armor <code>enemy_hero</code>"));
  CHECK_THAT(page, mentions("Neither is clearly stronger."));
  CHECK_THAT(page, mentions("&lt;/script&gt;&lt;i&gt;one against &lt;b&gt;two</h1>"));
  CHECK_THAT(page, !mentions("<i>") && !mentions("<b>"));
  CHECK_THAT(page, mentions("<pre>my_attack - enemy_hero</pre>"));
  CHECK_THAT(page, mentions("Score of the first in 4 games"));
  CHECK_THAT(page, mentions("class=\"intervals\""));
  CHECK_THAT(page, mentions("wants less</span>"));
  CHECK_THAT(page, mentions(">enemy_hero</text>") && mentions(">my_hand</text>"));
  CHECK_THAT(page, mentions(">-2 ×</text>") && mentions(">+0.5 ×</text>"));
}

TEST_CASE("An ancestry shows the terms added, dropped and reweighted, whatever their order") {
  cardplay::Evolved evolved;
  gp::Result<gp::Tree>& result = evolved.run;
  result.best = agents::load_policy("0.5 * sqrt(trades) - enemy_hero * 3 + 2 * mana").tree;
  result.history = {{.number = 1, .trials_played = 1}};
  result.ancestry = {
      {agents::load_policy("2 * mana - (my_hand + 1.5 * enemy_hero)").tree, 0.5, 1, ""},
      {result.best, 0.5, 2, "blend"}};
  result.settings = {{"opponents", "greedy League"}};
  const std::string page = testing::load_page(cardplay::evolution_page(evolved));
  CHECK_THAT(page, mentions("Added</span><code>0.5 × sqrt(trades)</code></div>"));
  CHECK_THAT(page, mentions("Dropped</span><code>-1 × my_hand</code></div>"));
  CHECK_THAT(page, mentions("Reweighted</span><code>enemy_hero -1.5 → -3</code></div>"));
  CHECK_THAT(page, mentions("score against the moving league"));
}

TEST_CASE("evolve names its page, which is the same at any number of threads and after a resume") {
  const testing::Scratch scratch;
  const auto evolve = [&](const std::string& name, std::vector<std::string> flags) {
    flags.insert(flags.begin(),
                 {"evolve", "--population", "6", "--games", "4", "--out", scratch / name});
    CHECK_THAT(run_evocard(flags).out, mentions(scratch / (name + "/report.html")));
    return testing::contents(scratch / (name + "/report.html"));
  };
  const std::string html = evolve("<i>whole", {"--generations", "3", "--threads", "1"});
  evolve("resumed", {"--generations", "2", "--threads", "2"});
  const bool is_same = evolve("resumed", {"--generations", "3", "--resume"}) == html;
  CHECK(is_same);

  const std::string page = testing::load_page(html);
  for (const char* part :
       {"Fitness", "Diversity", "Games saved", "Ancestry", "<svg", "Size against strength"})
    CHECK_THAT(page, mentions(part));
}

}  // namespace evocard::inspect_test
