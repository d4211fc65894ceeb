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
#endif
