#include "config.hpp"

#include <CLI/CLI.hpp>

#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

void use_config(std::string_view text) {
  CLI::App command("", "evolve");
  struct {
    int games = 0;
    double parsimony = 0;
    bool resume = false;
    std::string out;
    Texts agents;
  } flags;
  command.add_option("--games", flags.games);
  command.add_option("--parsimony", flags.parsimony);
  command.add_flag("--resume", flags.resume);
  command.add_option("--out", flags.out);
  command.add_option("agents", flags.agents);
  cli::apply_config(command, text);
}

Texts config_samples() {
  return {
      "[evolve]\r\nGames = 7 # few\r\nparsimony=1e-3\r\nresume = true\r\n",
      "out = \"runs/a b\"\nagents = [\"tree\", 'greedy']\n",
      "agents = [\n  \"caf\\u00e9 #1\", # one\n  1.10, 2024-05-01,\n]\nout = '~/a'\ngames = 1_0\n"};
}

}  // namespace

Parsers config_parsers() { return {{"config", {use_config, config_samples}}}; }

}  // namespace evocard::fuzz
