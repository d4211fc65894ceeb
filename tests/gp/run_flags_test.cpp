#include "common/catch.hpp"
#include "common/fixtures.hpp"

using namespace evocard::testing;

#ifdef EVOCARD_WITH_MAZE
TEST_CASE("A config file sets flags, and typed flags win") {
  const Scratch scratch;
  const std::string config = scratch.file(
      "run.toml",
      "\xEF\xBB\xBF[maze]\r\n\r\nPopulation = 12  # few\r\nseed=3\r\ngenerations = 2\r\nout = \"" +
          scratch / "my run" + "\"\r\n");
  const Finished run = run_evocard({"maze", "--config", config, "--seed", "9"});
  INFO(run.err);
  CHECK_THAT(contents(scratch / "my run/settings.json"),
             mentions("\"population\": \"12\"") && mentions("\"seed\": \"9\""));
}

TEST_CASE("A wrong config file gets status 2, its name and the cause") {
  const Scratch scratch;
  const std::pair<std::string, std::string> cases[] = {
      {"populaton = 9", "unknown key 'populaton'; did you mean population?"},
      {"population = 1", "--population: '1' is not a whole number from 2"},
      {"out = my run", "out takes one value, not 2"},
      {"out = \"ab", "out: a quote is not closed"},
      {"out = [\"a\",", "a list is not closed"},
      {"seed = 1\nthreads = 1\nseed = 2", "seed is set twice"},
      {"[boids]\nseed = 1", "'[boids]': the only heading allowed is [maze]"},
      {"# seed = 1", "it has no line of the form"},
      {"", "the file is empty"},
      {std::string(70000, '#'), "larger than the limit of 64 KiB"}};
  for (const auto& [text, cause] : cases) {
    const Finished run = run_evocard({"maze", "--config", scratch.file("run.toml", text)});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, mentions("run.toml: " + cause));
  }
}
#endif
