#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/cardplay/detail/inspection.hpp"
#include "evocard/cardplay/evolution.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/detail/files.hpp"
#include "output.hpp"
#include "run_flags.hpp"

namespace evocard::cli {
namespace {

struct EvolveFlags {
  RunFlags run;
  CardFlags cards;
  cardplay::Training training;
  std::string primitives = "full";
  std::string approximation = "on";
  bool no_cache = false;
  bool no_estimate = false;
  bool no_racing = false;
  bool json = false;
};

Status evolve_and_report(EvolveFlags& flags) {
  const bool approximates = flags.approximation == "on";
  flags.run.options.approximation = {approximates && !flags.no_cache,
                                     approximates && !flags.no_estimate,
                                     approximates && !flags.no_racing};
  flags.training.primitives =
      flags.primitives == "thesis" ? cardplay::Primitives::thesis : cardplay::Primitives::full;
  flags.training.decks = flags.cards.decks();
  const auto result = cardplay::evolve_policy(flags.cards.cards(), flags.training,
                                              flags.run.with_progress("Evolving"));
  const std::string report = std::filesystem::path(flags.run.out) / "report.html";
  write_file(report, cardplay::inspection::evolution_page(result, {}));

  const std::string formula = gp::to_formula(agents::full_primitives(), result.best);
  if (flags.json) {
    print_json({{"generations", result.generations},
                {"games_played", cardplay::games_played(result)},
                {"best", formula},
                {"fitness", result.fitness},
                {"nodes", result.best.size()},
                {"report", report}});
  } else {
    fmt::print(
        "After {} generations and {} games, the best policy has {} nodes:\n\n  {}\n\nIt is saved "
        "as {}/best.json.\nThe report is {}\n",
        result.generations, cardplay::games_played(result), result.best.size(), formula,
        flags.run.out, report);
  }
  return Status::done;
}

}  // namespace

void add_evolve(Command program) {
  Command command =
      program.add("evolve", "Evolve a card-play policy",
                  "evocard evolve --out runs/first --population 100 --generations 30");
  auto& flags = command.make_options<EvolveFlags>();
  gp::Options& options = flags.run.options;
  options.population = 100;
  options.generations = 30;
  options.parsimony = cardplay::default_parsimony;
  flags.run.add_to(command).required();
  command.option("--games", flags.training.games, {1, 1'000'000}, "Games in a full evaluation")
      .choice("--primitives", flags.primitives, {"thesis", "full"},
              "The features and functions that trees may use")
      .option("--opponents", flags.training.opponents,
              "Agents to train against, or league for earlier bests; the default is league greedy "
              "league league")
      .option("--league", options.league, {1, 1000}, "How many earlier bests to keep as opponents")
      .option("--max-nodes", flags.training.max_nodes, {3, 1000}, "The size of the largest tree")
      .option("--parsimony", options.parsimony, {0, 1},
              "The score that each node costs in selection")
      .choice("--approximation", flags.approximation, {"on", "off"},
              "Save games by caching, estimating and racing")
      .flag("--no-cache", flags.no_cache, "Evaluate policies that behave alike separately")
      .flag("--no-estimate", flags.no_estimate, "Never estimate a fitness from similar policies")
      .flag("--no-racing", flags.no_racing, "Let policies that fall behind play all their games")
      .json(flags.json);
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
  command.runs([&flags] { return evolve_and_report(flags); });
}

}  // namespace evocard::cli
