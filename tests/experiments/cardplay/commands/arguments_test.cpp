#include "common/catch.hpp"
#include "common/fixtures.hpp"

using namespace evocard::testing;

TEST_CASE("A formula that starts with a minus is not taken for a flag") {
  const std::string formula = GENERATE("-enemy_hero + mana", "-mana");
  const Finished run = run_evocard({"inspect", formula, "--games", "0"});
  CHECK(run.status == 0);
  CHECK_THAT(run.out, mentions(formula));
}

TEST_CASE("A flag typed with one dash is named with two") {
  const Finished run =
      run_evocard({"tournament", "random", "greedy", GENERATE("-games", "-games=2")});
  CHECK(run.status == 2);
  CHECK_THAT(run.err, mentions("did you mean --games?"));
}

TEST_CASE("--cards takes one file, and leaves the words after it alone") {
  const Scratch scratch;
  const std::string patch = scratch.file("patch.cards", "patch \"Fireball\", cost 3");
  CHECK(run_evocard({"tournament", "--cards", patch, "random", "greedy", "--games", "2"}).status ==
        0);
}

TEST_CASE("An unknown flag, agent or deck gets status 2 and is named") {
  const auto extra =
      GENERATE(std::vector<std::string>{"--nonsense"}, std::vector<std::string>{"nonsense"},
               std::vector<std::string>{"--decks", "nonsense"});
  std::vector<std::string> words{"tournament", "random", "greedy"};
  words.insert(words.end(), extra.begin(), extra.end());
  const Finished run = run_evocard(words);
  CHECK(run.status == 2);
  CHECK_THAT(run.err, mentions("nonsense"));
}
