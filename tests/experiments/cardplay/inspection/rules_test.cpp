#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardplay/policy_export.hpp"
#include "evocard/cardplay/situations.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/decks/load.hpp"

namespace evocard::rules_test {

namespace inspection = cardplay::inspection;

inspection::Profile profile_of(const std::string& formula, const char* deck, int games) {
  const auto& cards = cardsim::CardPool::built_in();
  return inspection::inspect(cards, {"", agents::load_policy(formula)}, {},
                             {.decks = {decks::load(deck, cards)}, .games = games})
      .profile;
}

TEST_CASE("Each rule has a sentence, a worth, and a position in which it changes the move") {
  const auto profile = profile_of(
      "my_stats - 2 * enemy_stats - 0.5 * enemy_hero + 0 * my_hand + 0.1 * count(my_board, taunt) "
      "- 3 * (my_stats * count(enemy_board, is(\"Doomsayer\"))) + 0.01 * sum(hand, min(cost, 4) * "
      "spell)",
      "RenoKazakusMage", 60);
  const auto rule = [&](std::string_view start) {
    const auto found = std::ranges::find_if(
        profile.rules, [&](const auto& each) { return each.expression.starts_with(start); });
    REQUIRE(found != profile.rules.end());
    return *found;
  };
  CHECK(rule("enemy_hero").sentence ==
        "A position loses 0.5 for each point of the enemy hero's Health and Armor.");
  CHECK(rule("count").sentence ==
        "A position gains 0.1 for each of your minions if it has the keyword taunt.");
  CHECK(rule("sum").sentence ==
        "A position gains 0.01 for each point of the total, over the cards in your hand, of (its "
        "cost, up to 4) if it is a spell.");
  CHECK(rule("enemy_hero").loss.value_or(arena::Estimate()).low > 0.1);
  CHECK(rule("my_hand").choices_changed == 0);
  CHECK_FALSE(rule("my_hand").example.has_value());

  const inspection::Rule doomed = rule("my_stats *");
  CHECK_THAT(doomed.sentence,
             Catch::StartsWith("For each Doomsayer among the enemy's minions, a position loses 3"));
  const auto example = doomed.example.value_or(inspection::Rule::Example());
  CHECK_THAT(example.position, mentions("Doomsayer 0/"));
  CHECK(example.move != example.move_without);
}

TEST_CASE("The habits name the cards that a policy is told to hold, play and kill") {
  const inspection::Habits habits =
      profile_of(
          "my_stats - enemy_stats - enemy_hero + 99 * count(hand, is(\"Azure Drake\")) - 99 * "
          "count(hand, is(\"Hex\")) - 99 * count(enemy_board, is(\"Flametongue Totem\"))",
          "MidrangeJadeShaman", 0)
          .habits;
  const auto share_of = [](const auto& list, const char* name) {
    const auto found = std::ranges::find(list, name, &inspection::CardHabit::name);
    return found == list.end() ? -1 : found->share;
  };
  CHECK(share_of(habits.held_back, "Azure Drake") == Approx(0).margin(0.05));
  CHECK(share_of(habits.played_at_once, "Hex") > 0.95);
  CHECK(share_of(habits.killed_first, "Flametongue Totem") > 0.75);
}

/// The arguments of the exported `score`, with every fact read through a formula of its own.
nlohmann::json python_arguments(const cardsim::GameState& game) {
  const cardsim::Side side = game.active();
  const auto value = [&](const std::string& formula) {
    return agents::Scorer(agents::load_policy(formula)).score(game, side);
  };
  nlohmann::json arguments{
      {"my_class", name_of(game.mover().hero_class())},
      {"enemy_class", name_of(game.player(cardsim::other(side)).hero_class())}};
  for (const agents::Word& word : agents::Language::built_in()->words()) {
    if (word.subject == agents::Subject::position) arguments["facts"][word.name] = value(word.name);
  }
  const auto printed = [](const cardsim::Card& card) {
    return nlohmann::json{{"id", card.ingredients.empty() ? card.id : ""},
                          {"name", card.name},
                          {"printed_cost", card.cost},
                          {"cost", card.cost}};
  };
  for (const cardsim::Side owner : {side, cardsim::other(side)}) {
    for (const cardsim::CharacterRef minion : game.player(owner).board()) {
      arguments[owner == side ? "my_board" : "enemy_board"]
          .emplace_back(printed(minion.card()))
          .update({{"attack", minion.attack()},
                   {"health", minion.health()},
                   {"silenced", minion.is_silenced()},
                   {"taunt", minion.has(cardsim::Keyword::taunt)}});
    }
  }
  for (const cardsim::HeldCardRef held : game.mover().hand())
    arguments["hand"].emplace_back(printed(held.card())).update({{"cost", held.cost()}});
  return arguments;
}

TEST_CASE("The Python export scores real positions as the policy does") {
  const auto& cards = cardsim::CardPool::built_in();
  const std::array definitions{agents::Definition{"lambda", "if(taunt || health < 3, attack, -1)"}};
  agents::Policy policy = agents::load_policy(
      "sum(my_board, lambda) - 0.5 * highest(enemy_board, health / attack) + trades * "
      "my_class(\"druid\") + "
      "count(hand, cost > highest(my_board, attack) && !is(\"the coin\")) + log(mana) * "
      "sqrt(race)^2 "
      "- exp(-crystals) + abs(min(race, -2)) + sum(hand, worth) - 2 * sum(enemy_board, worth)",
      cards, definitions);
  policy.worths = agents::load_policy("champion").worths;
  policy.class_weights["sum(my_board, lambda)"].fill(0.25);
  const testing::Scratch scratch;
  auto cases = nlohmann::json::array();
  std::vector<float> expected;
  const cardplay::Situations sample =
      cardplay::greedy_situations(cards, decks::built_in(cards), 200);
  for (std::size_t index = 0; index < sample.situations.size(); index += 5) {
    const cardsim::GameState& game = sample.situations[index].game;
    cases.push_back(python_arguments(game));
    expected.push_back(agents::Scorer(policy).score(game, game.active()));
  }
  const char* const script =
      "import json, runpy, sys\nscore = runpy.run_path(sys.argv[1])['score']\n"
      "print([score(**case) for case in json.load(open(sys.argv[2]))])";
  const testing::Finished run = testing::run_process(
      {"python3", "-c", script, scratch.file("policy.py", inspection::to_python(policy)),
       scratch.file("cases.json", cases.dump())});
  INFO(run.err);
  REQUIRE(run.status == 0);
  CHECK_THAT(nlohmann::json::parse(run.out).get<std::vector<float>>(),
             Catch::Matchers::Approx(expected).margin(1e-3));
}

TEST_CASE("The LaTeX export has a line for each term, and a card's name stays text") {
  const std::array files{cardsim::CardFile{"mine.cards", "minion \"50% $Off}\", cost 1, 1/1"}};
  const std::string latex = inspection::to_latex(agents::load_policy(
      "my_hand / (mana + 1) - 2.5 * sum(hand, is(\"50% $Off}\"))", cardsim::CardPool(files)));
  CHECK_THAT(latex, mentions(R"(& + \frac{\text{my\_hand}}{\text{mana} + 1} \\)"));
  CHECK_THAT(latex, mentions(R"(& - 2.5 \cdot \sum_{\text{hand}} \text{is(50\% \$Off\})})"));
}

}  // namespace evocard::rules_test
