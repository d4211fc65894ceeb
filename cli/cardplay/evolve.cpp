#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/cardplay/evolution.hpp"
#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardplay/progress.hpp"
#include "evocard/gp/tree_io.hpp"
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

nlohmann::ordered_json progress_json(const cardplay::Progress& progress) {
  auto points = nlohmann::ordered_json::array();
  for (const report::Benchmark& benchmark : progress.benchmarks) {
    for (const auto& [generation, score, low, high] : benchmark.points) {
      points.push_back({{"opponent", benchmark.opponent},
                        {"generation", generation},
                        {"games", benchmark.games},
                        {"score", score},
                        {"low", low},
                        {"high", high}});
    }
  }
  return points;
}

std::string progress_text(const cardplay::Progress& progress) {
  std::string text;
  for (const auto& [opponent, games, points] : progress.benchmarks) {
    const auto& [generation, score, low, high] = points.back();
    text += fmt::format("Against {} it scores {:.0f}% ({:.0f} to {:.0f}) in {} new games", opponent,
                        100 * score, 100 * low, 100 * high, games);
    if (points.size() > 1) {
      text += fmt::format("; the best of generation {} scores {:.0f}%", points.front().generation,
                          100 * points.front().score);
    }
    text += ".\n";
  }
  return text + cardplay::limit_draws_text(progress.limit_draws);
}

Status evolve_and_report(EvolveFlags& flags) {
  const bool approximates = flags.approximation == "on";
  flags.run.options.approximation = {approximates && !flags.no_cache,
                                     approximates && !flags.no_estimate,
                                     approximates && !flags.no_racing};
  flags.training.primitives =
      flags.primitives == "thesis" ? cardplay::Primitives::thesis : cardplay::Primitives::full;
  flags.training.decks = flags.cards.decks();
  const cardsim::CardPool& cards = flags.cards.cards();
  const gp::Options options = flags.run.claim({"best.json", "report.html"});
  auto result = cardplay::evolve_policy(cards, flags.training, with_progress(options, "Evolving"));
  const std::string policy = options.folder / "best.json";
  const std::string report = options.folder / "report.html";
  const bool has_policy =
      write_result(policy, gp::to_json(agents::full_primitives(), {result.best, result.settings}));
  const cardplay::Progress progress = measure_progress(cards, flags.training, options, result);
  result.evaluations += progress.games / 2;
  const bool has_report =
      write_result(report, cardplay::inspection::evolution_page(result, progress.benchmarks));

  const std::string formula = gp::to_formula(agents::full_primitives(), result.best);
  const std::int64_t games = cardplay::games_played(result);
  if (flags.json) {
    print_json({{"generations", result.generations},
                {"games_played", games},
                {"best", formula},
                {"fitness", result.fitness},
                {"nodes", result.best.size()},
                {"report", report},
                {"progress", progress_json(progress)},
                {"limit_draws", progress.limit_draws}});
    return Status::done;
  }
  fmt::print("After {} generations and {} games, the best policy has {} nodes:\n\n  {}\n\n{}\n",
             result.generations, games, result.best.size(), formula, progress_text(progress));
  if (has_policy) fmt::print("It is saved as {}.\n", policy);
  if (has_report) fmt::print("The report is {}\n", report);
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
