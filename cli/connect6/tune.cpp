#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "connect6_commands.hpp"
#include "evocard/connect6/tuning.hpp"
#include "evocard/support/outputs.hpp"
#include "output.hpp"
#include "run_flags.hpp"

namespace evocard::cli {
namespace {

struct Connect6TuneFlags {
  RunFlags run;
  connect6::Tuning tuning;
  std::string genome;
  std::string start = "hand-set";
  std::string approximation = "on";
  int games = 20;
  int validation_games = 400;
  int validation_nodes = 2000;
  bool json = false;
};

Status run_connect6_tune(const Connect6TuneFlags& flags) {
  const int validation_pairs = pairs_in(flags.validation_games, "--validation-games");
  connect6::Tuning tuning = flags.tuning;
  if (flags.genome == "both") tuning.part = connect6::Tuned::both;
  if (flags.genome == "tree") tuning.part = connect6::Tuned::tree;
  if (flags.genome == "weights") tuning.part = connect6::Tuned::weights;
  std::optional<ProgressBar> bar;
  tuning.on_games = [&](long played, long games) {
    (bar ? *bar : bar.emplace("games")).show(played, games);
    if (played == games) bar.reset();
  };
  tuning.start = connect6::load_weights(flags.start);
  gp::Options options = flags.run.claim({"weights.json"});
  options.trials = pairs_in(flags.games, "--games");
  if (flags.approximation == "off") options.approximation = gp::Approximation::off();

  const connect6::TuningResult result =
      connect6::tune(tuning, with_progress(options, "generations"));
  const std::string weights = to_json(result.best);
  const std::string path = options.folder.empty() ? "" : options.folder / "weights.json";
  const bool is_saved = !path.empty() && write_result(path, weights);
  // No generation has the number -1, so training has not seen these openings' seeds.
  const arena::Pairing validation =
      connect6::compare(result.best, tuning.start, validation_pairs, flags.validation_nodes,
                        derive_seed(options.seed, -1), Executor(options.threads));

  const std::int64_t games_played = result.games_played + validation.score.games();
  if (flags.json) {
    print_json({{"generations", result.generations},
                {"games_played", games_played},
                {"weights", nlohmann::ordered_json::parse(weights)},
                {"validation", validation.score.games() > 0 ? pairing_json(validation) : nullptr}});
    return Status::done;
  }
  fmt::print("{}{} generations, {} games\n", weights, result.generations, games_played);
  if (validation.score.games() > 0)
    fmt::print("Against the starting weights: {}\n", pairing_text(validation));
  if (is_saved) fmt::print("Saved as {}\n", path);
  return Status::done;
}

}  // namespace

void add_connect6_tune(Command connect6) {
  Command command = connect6.add("tune", "Fit and evolve the engine's evaluation",
                                 "evocard connect6 tune --out runs/connect6");
  auto& flags = command.make_options<Connect6TuneFlags>();
  flags.run.options.population = 40;
  flags.run.options.generations = 30;
  flags.run.add_to(command)
      .choice("--genome", flags.genome, {"both", "tree", "weights"},
              "The weights and a formula, fitted to positions (default); the formula alone; or the "
              "weights alone, by games")
      .option("--start", flags.start, connect6_weights_help)
      .option("--games", flags.games, {2, 100'000},
              "An even number. A fit stores 30 times this for each individual; by games, it is a "
              "full evaluation")
      .option("--nodes", flags.tuning.nodes, {10, 100'000'000}, "Search nodes a move")
      .choice("--approximation", flags.approximation, {"on", "off"},
              "Save evaluations by caching and, with games, by estimating and racing")
      .option("--validation-games", flags.validation_games, {0, 1'000'000},
              "Fresh games of the result against the starting weights")
      .option("--validation-nodes", flags.validation_nodes, {10, 100'000'000},
              "Search nodes a move in those")
      .json(flags.json)
      .runs([&flags] { return run_connect6_tune(flags); });
}

}  // namespace evocard::cli
