#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "common/catch.hpp"
#include "common/fixtures.hpp"

namespace evocard::testing {

/// A folder in which shell commands run, with the program as `evocard`.
class Desk {
 public:
  [[nodiscard]] Finished run(const std::string& script) const {
    constexpr auto prelude = R"(cd "$1" || exit 99
      PATH=$(dirname "$0"):$PATH
      match='evocard tournament --threads 1 --turn-limit 6 random greedy'
      evolve='evocard evolve --population 4 --games 2 --max-nodes 9 --threads 1 --decks MurlocDruid'
      await() { until [ -e "$1" ]; do sleep 0.02; done; }
    )";
    return run_process({"bash", "-c", prelude + script, program_path(), scratch_ / ""});
  }

  void prepare(const std::string& script) const {
    const Finished done = run("set -e; " + script);
    INFO(done.err);
    REQUIRE(done.status == 0);
  }

  /// The command must end with status 2 and that cause, and leave every file as it was.
  void check_refusal(const std::string& script, const std::string& cause) const {
    INFO(script);
    const auto before = everything();
    const Finished refused = run(script);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, mentions(cause));
    CHECK((everything() == before));
  }

  [[nodiscard]] std::string file(std::string_view name) const { return contents(scratch_ / name); }

  [[nodiscard]] std::map<std::string, std::string> everything() const {
    std::map<std::string, std::string> all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch_ / ""))
      all[entry.path()] = entry.is_regular_file() ? contents(entry) : "";
    return all;
  }

 private:
  Scratch scratch_;
};

/// Writes bot.sh, an agent that only ends its turns.
constexpr auto passive_bot = R"(cat > bot.sh <<'BOT'
while read -r line; do
  case $line in *'"keep"'*) echo keep ;; *) echo end ;; esac
done
BOT
)";

}  // namespace evocard::testing
