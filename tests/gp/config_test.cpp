#include <filesystem>
#include <string>
#include <utility>

#include "common/catch.hpp"
#include "common/fixtures.hpp"

using namespace evocard::testing;

#ifdef EVOCARD_WITH_MAZE
TEST_CASE("A config file is TOML, and ~ is the home folder") {
  const Scratch scratch;
  const std::string config = scratch.file("run.toml", R"(generations = 2
[Maze]  # mine
seed = 1_000
population = [
  0x10,  # sixteen
]
out = "~/r\u00e9 #1"
)");
  const Finished run =
      run_process({"env", "HOME=" + scratch / "", program_path(), "maze", "--config", config});
  INFO(run.err);
  CHECK_THAT(contents(scratch / "r\u00e9 #1/settings.json"),
             mentions("\"population\": \"16\"") && mentions("\"seed\": \"1000\""));
}

TEST_CASE("A folder in a config file keeps a name that looks like a number or a date") {
  const Scratch scratch;
  for (const std::string name : {"1.10", "2024-05-01"}) {
    const std::string config = scratch.file("run.toml", "generations = 2\rout = " + name + " # a");
    run_process({"env", "-C", scratch / "", program_path(), "maze", "--config", config});
    CHECK(std::filesystem::exists(scratch / (name + "/settings.json")));
  }
}

TEST_CASE("A wrong config file gets status 2, its name, the line and the cause") {
  const Scratch scratch;
  std::string deep_key;
  while (deep_key.size() < 65000) deep_key += "a.";
  const std::pair<std::string, std::string> cases[] = {
      {"\npopulaton = 9", "line 2: unknown key 'populaton'; did you mean population?"},
      {"population = 1", "line 1: --population: '1' is not a whole number from 2"},
      {"out = my run", "with text in quotes"},
      {"seed = 1\npreset = textbook", "line 2: cannot read 'preset = textbook'"},
      {"seed = 08", "write 8 for 08"},
      {"seed = 18446744073709551615", "in double quotes"},
      {R"(out = "runs\day")", "in single quotes"},
      {"out = \"ab", "line 1: cannot read"},
      {"out = [\"a\",", "line 1: cannot read"},
      {"out = [}", "line 1: cannot read"},
      {"[=]", "line 1: cannot read"},
      {"out = ['a', 'b']", "line 1: out takes one value, not 2"},
      {"out = [['a']]", "line 1: a list may hold only text and numbers"},
      {"out = '~ada/run'", "only ~/ stands for a home folder"},
      {"seed = 1\nthreads = 1\nseed = 2", "line 3: cannot read 'seed = 2'"},
      {"seed = 1\n[maze]\nSeed = 2", "line 3: seed is set twice"},
      {"[boids]\nseed = 1", "line 1: 'boids': the only heading allowed is [maze]"},
      {deep_key + "a = 1", "the limit of 4000 dots"},
      {"# seed = 1", "it has no line of the form"},
      {"", "the file is empty"},
      {std::string(70000, '#'), "larger than the limit of 64 KiB"}};
  for (const auto& [text, cause] : cases) {
    const Finished run = run_evocard({"maze", "--config", scratch.file("run.toml", text)});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, mentions("run.toml: ") && mentions(cause));
  }
}
#endif
