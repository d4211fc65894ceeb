#include "evocard/agents/language.hpp"

#include <fmt/core.h>

#include "agents/table.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/agents/scorer.hpp"

namespace evocard::language_test {

using namespace testing;

cardsim::Game busy_game() {
  cardsim::Position position = bare_position();
  auto& [me, enemy] = position.players;
  for (const char* name : {"Fireball", "Murloc Raider", "Loot Hoarder", "N'Zoth's First Mate"})
    put_in_hand(me, name);
  put_on_board(me, "Chillwind Yeti");
  put_on_board(me, "Sorcerer's Apprentice", {"asleep"});
  me.board[0].health = 2;
  me.hand[0].cost = 3;
  put_on_board(enemy, "Goldshire Footman", {"taunt"});
  put_on_board(enemy, "Doomsayer");
  enemy.hero_class = cardsim::HeroClass::hunter;
  enemy.crystals = 4;
  enemy.overload = 2;
  enemy.secrets = {"EX1_610"};
  return game_from(position, pool());
}

float score_of(const agents::Policy& policy, const cardsim::Game& game) {
  return agents::Scorer(policy).score(game, 0);
}

TEST_CASE("Aggregates and facts measure what their names say") {
  const auto [formula, value] = GENERATE(table<const char*, float>({
      {"sum(my_board, health)", 4},
      {"sum(my_board, attack * damage_taken)", 12},
      {"sum(my_board, 1)", 2},
      {"count(my_board, can_attack)", 1},
      {"count(my_board, recurring)", 1},
      {"count(enemy_board, attack)", 1},
      {"count(enemy_board, taunt and health < 3)", 1},
      {"count(enemy_board, not taunt)", 1},
      {"highest(enemy_board, health)", 7},
      {"highest(enemy_board, -health)", -2},
      {"count(enemy_board, is(\"Doomsayer\")) * my_stats", 11},
      {"COUNT(Enemy_Board, IS( 'doomsayer' ))", 1},
      {"count(hand, is(“N'Zoth's First Mate”))", 1},
      {"count(hand, murloc) + 10 * count(hand, deathrattle)", 11},
      {"sum(hand, spell * cost)", 3},
      {"sum(hand, worth)", 8},
      {"count(hand, cost > mana - 9)", 2},
      {"count(my_board, attack > highest(enemy_board, attack * 3))", 1},
      {"my_class(\"mage\") + 2 * enemy_class(\"hunter\") + 4 * enemy_class(\"mage\")", 3},
      {"enemy_mana", 3},
      {"enemy_secrets", 1},
  }));
  CAPTURE(formula);
  const agents::Policy policy = agents::load_policy(formula);
  CHECK(score_of(policy, busy_game()) == value);
  CHECK(agents::load_policy(policy.formula()).tree == policy.tree);
}

TEST_CASE("An aggregate of an empty set is 0") {
  const cardsim::Game game = game_from(bare_position(), pool());
  for (const char* formula : {"sum(hand, 5)", "highest(my_board, -5)", "count(enemy_board, 1)"})
    CHECK(score_of(agents::load_policy(formula), game) == 0);
}

TEST_CASE(
    "In real games a batch scores each position as it scores alone, and sums match features") {
  agents::Scorer differences(agents::load_policy(
      "abs(sum(my_board, health) - my_minion_health) + abs(count(hand, 1) - my_hand) + "
      "abs(sum(enemy_board, health) - enemy_minion_health) + "
      "abs(sum(my_board, cost * !silenced) - my_board_value)"));
  agents::Scorer champion(agents::load_policy("champion"));
  std::vector<cardsim::GameState> games;
  Random random(5);
  for (int deal = 0; deal < 60; ++deal) {
    cardsim::Chance chance(random());
    cardsim::GameState game(pool(), random.pick(nine_decks()), nine_decks()[deal % 9], chance);
    for (int move = random.below(60); move > 0 && !game.over(); --move)
      game.play(champion.rollout_move(game, chance), chance);
    if (!game.over()) games.push_back(game);
  }
  REQUIRE(games.size() > 40);
  agents::Scorer one_by_one = champion;
  const std::span<const float> together = champion.score_positions(games, 1);
  for (std::size_t index = 0; index < games.size(); ++index) {
    CHECK(together[index] == one_by_one.score(games[index], 1));
    CHECK(differences.score(games[index], 1) == 0);
  }
}

TEST_CASE("An ill-typed formula is refused with the cause") {
  const auto [formula, cause] = GENERATE(table<const char*, const char*>({
      {"attack", "'attack' is about one card"},
      {"sum(hand, cost) + taunt * sum(hand, attack)", "'taunt' is about one card"},
      {"hand", "sets of cards"},
      {"sum(hand, my_board)", "sets of cards"},
      {"sum(mana, attack)", "first argument of sum"},
      {"count(hand)", "count takes 2"},
      {"count(hand, is(\"Doomsayr\"))", "did you mean Doomsayer"},
      {"count(hand, is(Doomsayer))", "in quotes"},
      {"my_class(mage)", "in quotes"},
      {"my_class(\"mag\")", "did you mean my_class(\"mage\")"},
  }));
  CHECK_THROWS_WITH(agents::load_policy(formula), mentions(cause));
}

TEST_CASE("A features file reads alike as people save it, in any order") {
  const Scratch scratch;
  const std::string text =
      GENERATE("big = health > 4\nthreat = count(enemy_board, big) * 3\n",
               "\xEF\xBB\xBF# Mine\r\n\r\nTHREAT\u00A0=count(enemy_board,Big)*3; # "
               "why\r\n\tbig\t=\thealth > 4");
  const auto definitions = agents::read_definitions(scratch.file("mine.txt", text));
  const agents::Policy policy = agents::load_policy("threat + 1", pool(), definitions);
  CHECK(policy.tree.size() == 3);
  CHECK(score_of(policy, busy_game()) == 4);
  CHECK(score_of(agents::parse_policy(to_json(policy)), busy_game()) == 4);
}

TEST_CASE("A wrong features file is refused with its line") {
  const Scratch scratch;
  std::string doubling = "f0 = mana\n";
  for (int line = 1; line < 100; ++line)
    doubling += fmt::format("f{0} = f{1} * f{1}\n", line, line - 1);
  const auto [text, cause] = GENERATE_COPY(table<std::string, const char*>({
      {"My features\na = mana", "mine.txt:1: expected name = formula"},
      {"a = mana\n\nb = my_hreo", "mine.txt:3: formula, at character 1: unknown name 'my_hreo'"},
      {"a = b\nb = a + 1", "mine.txt:1: 'a' is defined by itself"},
      {"a = 1\nA = 2", "mine.txt:2: 'A' is defined twice"},
      {"Mana = 1", "'Mana' is built in"},
      {"two words = 1", "cannot name a feature"},
      {"a = count(hand, is(\"Nobody #1\"))", "mine.txt:1: formula: no card is called 'Nobody #1'"},
      {"# nothing", "defines no feature"},
      {doubling, "mine.txt:13: with its features written out"},
  }));
  const auto file = scratch.file("mine.txt", text);
  CHECK_THROWS_WITH(agents::load_policy("1", pool(), agents::read_definitions(file)),
                    mentions(cause));
}

TEST_CASE("Worths and class weights change the score, and are saved with the policy") {
  agents::Policy policy =
      agents::load_policy("2 * my_hand + sum(my_board, worth) - sum(enemy_board, worth)");
  const cardsim::Game game = busy_game();
  REQUIRE(score_of(policy, game) == 8 + 6 - 3);
  const std::string plain = policy.identity();
  policy.worths["CS2_182"] = {"Chillwind Yeti", {1.5, 100, 100}};
  policy.worths["NO_SUCH_CARD"] = {"From a later set", {7, 7, 7}};
  policy.class_weights["my_hand"][static_cast<int>(cardsim::HeroClass::mage)] = -0.25;
  policy.class_weights["my_hand"][static_cast<int>(cardsim::HeroClass::hunter)] = 50;
  CHECK(score_of(policy, game) == 7 + 7.5 - 3);
  CHECK(policy.identity() != plain);

  const agents::Policy read = agents::parse_policy(to_json(policy));
  CHECK(read.worths == policy.worths);
  CHECK(read.identity() == policy.identity());
  std::string edited = to_json(policy);
  edited.replace(edited.find("2 * my_hand"), 11, "mana");
  CHECK_THROWS_WITH(agents::parse_policy(edited),
                    mentions("row 'my_hand': the formula has no such term"));
}

TEST_CASE("A saved policy may name a card that the pool lacks") {
  const std::array files{cardsim::CardFile{"mine.cards", "minion \"Odd One\", cost 1, 1/1"}};
  const cardsim::CardPool custom(files);
  const Scratch scratch;
  const std::string formula = "1 + count(my_board, is(\"Odd One\"))";
  const auto saved = scratch.file("p.json", to_json(agents::load_policy(formula, custom)));
  CHECK(score_of(agents::load_policy(std::string(saved)), busy_game()) == 1);
  CHECK_THROWS_WITH(agents::load_policy(formula), mentions("no card is called 'Odd One'"));
}

TEST_CASE("A policy of version 2 opens whole") {
  const agents::Policy policy =
      agents::load_policy(source_file("tests/agents/data/policy-v2.json").string());
  CHECK(score_of(policy, busy_game()) == 3 * 11 + 8 + 0.5);
  REQUIRE(policy.front.size() == 2);
  CHECK(policy.member(policy.front[0]).identity() == "my_stats");
  CHECK(to_json(policy) == contents(source_file("tests/agents/data/policy-v2.json")));
}

}  // namespace evocard::language_test
