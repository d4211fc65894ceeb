#include <set>

#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "evocard/agents/policy.hpp"
#include "experiments/cardplay/commands/desk.hpp"

namespace evocard::fitted_test {

using namespace testing;

nlohmann::json json_from(const Desk& desk, const std::string& command) {
  const Finished run = desk.run(command + " --json");
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

double score_against(const Desk& desk, const std::string& rest) {
  return json_from(desk, "evocard tournament " + rest).at("pairs").at(0).at("score");
}

/// The names in all the formulas of a run.
std::set<std::string> names_in(const nlohmann::json& run) {
  std::string formulas = run.at("best");
  for (const auto& member : run.at("front"))
    formulas += ' ' + member.at("expression").get<std::string>();
  std::set<std::string> names;
  for (const agents::Word& word : agents::Language::built_in()->words()) {
    const auto is_letter = [&](std::size_t at) {
      return std::isalpha(formulas[at]) != 0 || formulas[at] == '_';
    };
    for (auto at = formulas.find(word.name); at != std::string::npos;
         at = formulas.find(word.name, at + 1)) {
      if ((at == 0 || !is_letter(at - 1)) && !is_letter(at + word.name.size()))
        names.insert(word.name);
    }
  }
  return names;
}

const std::string small_run = "evocard evolve --population 30 --games 10 --generations 4 ";

TEST_CASE("From a random start, 30,000 games beat the first champion and give a front") {
  const Desk desk;
  const auto run = json_from(desk, "evocard evolve --out run --max-games 30000");
  CHECK(run.at("games_played") <= 30'000);
  CHECK(run.at("games_played") > 25'000);
  CHECK(run.at("nodes") <= 250);
  CHECK(score_against(desk, "tree:policy=run tree:policy=champion-0.1 --mirror --games 1800") >
        0.53);

  const auto& front = run.at("front");
  REQUIRE(front.size() >= 4);
  for (std::size_t index = 0; index < front.size(); ++index) {
    CHECK(agents::load_policy(front[index].at("expression").get<std::string>()).tree.size() ==
          front[index].at("nodes"));
    if (index == 0) continue;
    CHECK(front[index].at("nodes") > front[index - 1].at("nodes"));
    CHECK(front[index].at("score") > front[index - 1].at("score"));
  }
  const auto picked = json_from(desk, "evocard inspect run --nodes 20 --games 0 --save small.json");
  CHECK(picked.at("nodes") <= 20);
  CHECK(score_against(desk, "tree:policy=small.json greedy --mirror --games 900") > 0.35);
}

TEST_CASE("Seven nodes are enough to hold up against greedy") {
  const Desk desk;
  CHECK(json_from(desk, "evocard evolve --out run --max-nodes 7 --generations 3").at("nodes") <= 7);
  CHECK(score_against(desk, "tree:policy=run greedy --mirror --games 1800") > 0.36);
}

TEST_CASE("Every way to evolve keeps within its games and nodes, at any thread count") {
  const std::string flags = GENERATE(
      "--max-games 200", "--max-games 701 --max-nodes 30", "--max-games 900 --max-nodes 3",
      "--max-games 900 --start champion-0.1 --opponents league greedy self",
      "--max-games 900 --start champion --max-nodes 100 --decks MurlocDruid --against random:1-3",
      "--max-games 300 --agent mcts:iterations=2 --decks ZooDiscardWarlock",
      "--max-games 900 --approximation off", "--max-games 1100 --method blended --start mana",
      "--max-games 1100 --primitives thesis");
  CAPTURE(flags);
  const Desk desk;
  const std::string evolve = "evocard evolve --population 30 --games 10 " + flags;
  const auto run = json_from(desk, evolve + " --out one --threads 1");
  const auto number_after = [&](const std::string& flag, int usual) {
    const std::size_t at = flags.find(flag);
    return at == std::string::npos ? usual : std::stoi(flags.substr(at + flag.size()));
  };
  CHECK(run.at("games_played") <= number_after("--max-games", 0));
  CHECK(run.at("nodes") <= number_after("--max-nodes", 250));
  CHECK_FALSE(run.at("front").empty());
  desk.prepare(evolve + " --out three --threads 3 --generations 2; " + evolve +
               " --out three --threads 3 --resume; diff -r one three");
}

TEST_CASE("A run uses only the features that it is given") {
  const Desk desk;
  const auto basic =
      names_in(json_from(desk, small_run + "--out a --primitives basic --without mana,my_deck"));
  for (const agents::Word& word : agents::Language::built_in()->words()) {
    CAPTURE(word.name);
    if (word.is_judgement || word.name == "mana" || word.name == "my_deck")
      CHECK_FALSE(basic.contains(word.name));
  }
  CHECK(basic.contains("worth"));

  const auto few = names_in(json_from(desk, small_run + "--out b --only My_Stats enemy_hero"));
  CHECK(few == std::set<std::string>{"enemy_hero", "my_stats"});
  CHECK_THAT(desk.file("b/best.json"), !mentions("class_weights") && !mentions("worths"));
  CHECK(names_in(json_from(desk, small_run + "--out c --only attack health")).contains("my_board"));
  CHECK_FALSE(names_in(json_from(desk, small_run + "--out d --start champion-0.1 --without race"))
                  .contains("race"));
  const std::string linear = json_from(desk, small_run + "--out e --primitives linear").at("best");
  CHECK(std::ranges::count(linear, '(') == 3);

  desk.check_refusal(small_run + "--out f --without tardes", "did you mean trades");
  desk.check_refusal(small_run + "--out f --only mana --without mana", "leave no feature");
  desk.check_refusal(small_run + "--out f --agent greedy", "only tree and mcts");
  desk.check_refusal(small_run + "--out f --agent mcts:policy=mana", "--start");
}

TEST_CASE("A policy carries its own features, and a run does not resume with others") {
  const Desk desk;
  const std::string evolve = small_run + "--out run --features mine.txt --only lead enemy_hero";
  desk.prepare(
      "printf 'size = attack + health\\nlead = sum(my_board, size) - sum(enemy_board, size)' > "
      "mine.txt");
  CHECK_THAT(json_from(desk, evolve).at("best").get<std::string>(), mentions("lead"));
  desk.prepare("sed -i 's/+ health/+ cost/' mine.txt");
  desk.check_refusal(evolve + " --resume", "feature lead was");
  desk.check_refusal(small_run + "--out next --features mine.txt --start run", "in another way");
  desk.prepare("rm mine.txt; " + small_run + "--out next --start run");
  CHECK(score_against(desk, "tree:policy=run random --mirror --games 100") > 0.9);
}

TEST_CASE("A feature of any scale does not spoil a run") {
  const Desk desk;
  desk.prepare(
      "printf 'huge = 100 * my_hero * my_stats\\nsteep = exp(3 * enemy_minions)' > mine.txt; "
      "evocard evolve --out run --features mine.txt --max-games 4000");
  CHECK(score_against(desk, "tree:policy=run greedy --mirror --games 400") > 0.55);
}

TEST_CASE("Several runs give a row each, curves with bands, and a page") {
  const Desk desk;
  const auto series = json_from(desk, small_run + "--out all --runs 3 --seed 5");
  const auto lone = json_from(desk, small_run + "--out lone --seed 6");
  REQUIRE(series.at("runs").size() == 3);
  CHECK(series["runs"][1].at("best") == lone.at("best"));
  CHECK(desk.run("cut -d, -f2 all/runs.csv | xargs").out == "seed 5 6 7\n");
  CHECK(desk.run("grep -c ',greedy,' all/curves.csv").out == "4\n");
  double mean = 0;
  for (const auto& run : series["runs"])
    mean += run.at("against").at(0).at("score").get<double>() / 3;
  CHECK(series.at("curves").at(3).at("score").get<double>() == Approx(mean));
  CHECK(series["curves"][3].at("low") < mean);

  CHECK_THAT(layout_faults(desk.file("all/report.html")), Catch::Matchers::Equals(""));
  CHECK_THAT(load_page(desk.file("all/report.html")),
             mentions("<polygon") && mentions("Save curves-greedy.svg"));
  desk.prepare("cp -r all before; " + small_run +
               "--out all --runs 3 --seed 5 --resume; diff -r all before");
  desk.check_refusal(small_run + "--out all --runs 3 --seed 5", "already holds a run");
  desk.check_refusal(small_run + "--out lone --runs 2 --seed 6 --resume", "another command's run");
}

TEST_CASE("A fitted run of version 1 resumes") {
  const Desk desk;
  const auto stored = source_file("tests/experiments/cardplay/data/fitted-checkpoint-v1.bin.gz");
  desk.prepare("mkdir run; zcat '" + stored.string() + "' > run/checkpoint.bin");
  const std::string resume =
      "evocard evolve --population 4 --games 4 --decks MurlocDruid ZooDiscardWarlock --out run "
      "--resume ";
  desk.check_refusal(resume + "--seed 2", "seed was 1");
  CHECK(json_from(desk, resume + "--generations 2").at("generations") == 2);
  CHECK_THAT(desk.file("run/best.json"), mentions("class_weights") && mentions("worths"));
}

TEST_CASE("A damaged checkpoint gives way to the one before") {
  const Desk desk;
  desk.prepare(small_run +
               "--out run; cp run/best.json first.json; truncate -s 5000 run/checkpoint.bin");
  CHECK_THAT(
      desk.run(small_run + "--out run --resume && cmp run/best.json first.json && echo same").out,
      mentions("same"));
  desk.prepare("truncate -s 5000 run/checkpoint*");
  desk.check_refusal(small_run + "--out run --resume", "damaged or cut off");
}

}  // namespace evocard::fitted_test
