#include "evocard/agents/agent_name.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"

using evocard::agents::agent_files;
using evocard::agents::shareable_name;

TEST_CASE("A shareable name hides what may be a secret, and nothing else") {
  for (const char* name : {"mcts:ms=100,policy=runs/A1b2C3", "exec:python3 bot.py --depth 3",
                           "exec:DEPTH=3 evocard agent mcts:ms=100 2>/dev/null"})
    CHECK(shareable_name(name) == name);
  const std::pair<const char*, const char*> cases[] = {
      {"exec:API_KEY=x ./bot", "exec:API_KEY=*** ./bot"},
      {"EXEC:env OPENAI='two words' bot", "EXEC:env OPENAI=*** bot"},
      {"exec:bot --token plain --fast", "exec:bot --token *** --fast"},
      {"exec:bot --password=plain", "exec:bot --password=***"},
      {"exec:bot sk-9fQ2xLm81 -k 0123456789", "exec:bot *** -k ***"},
      {"exec:bot dGhpcyBpcyBhIGs=", "exec:bot ***"},
      {"exec:bot https://me:plain@host/", "exec:bot ***"},
      {"exec:bot -H \"Authorization: Bearer abc\"", "exec:bot -H ***"},
      {"exec:sh -c 'TOKEN=abc bot'", "exec:sh -c TOKEN=***"}};
  for (const auto& [typed, shown] : cases) CHECK(shareable_name(typed) == shown);
}

TEST_CASE("A program's files are those that it reads") {
  const evocard::testing::Scratch scratch;
  for (const char* name : {"my bot.py", "w.bin", "a", "b", "c.log"}) (void)scratch.file(name, "x");
  const std::string command = "exec:cd " + scratch / "" +
                              " && python3 'my bot.py' --weights=w.bin --log-file a c.log none 2>b";
  CHECK(agent_files(command) ==
        std::vector<std::filesystem::path>{scratch / "my bot.py", scratch / "w.bin"});
  CHECK(agent_files("tree:policy=" + scratch / "a").empty());
}
