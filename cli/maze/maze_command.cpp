#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/maze/reader.hpp"
#include "evocard/maze/solver.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/outputs.hpp"
#include "output.hpp"
#include "problems.hpp"
#include "run_flags.hpp"

namespace evocard::cli {
namespace {
namespace maze_command {

struct Flags {
  std::string file;
  std::string preset = "novelty";
  int side = 0;
  int patience = 0;
  RunFlags run{.options = {.population = 0, .generations = 0}};
  bool json = false;
};

maze::Preset preset_of(const Flags& flags) {
  if (flags.preset == "textbook") return maze::Preset::textbook;
  return flags.preset == "distance" ? maze::Preset::distance : maze::Preset::novelty;
}

maze::Maze maze_of(const Flags& flags) {
  if (flags.side == 0) {
    return flags.file.empty() ? maze::textbook_maze() : maze::read_maze(flags.file);
  }
  if (!flags.file.empty()) throw InputError("give a file or --generate, not both");
  return maze::generate_maze(flags.side, flags.run.options.seed);
}

std::string name_of(const Flags& flags) {
  if (flags.side != 0) return fmt::format("a {0} by {0} maze", flags.side);
  return flags.file.empty() ? "Bob's maze" : std::filesystem::path(flags.file).filename().string();
}

/// What was typed, and the preset's values for the rest.
gp::Options options_of(const Flags& flags, const maze::Maze& grid) {
  const gp::Options preset = maze::preset_options(preset_of(flags), grid);
  RunFlags run = flags.run;
  if (run.options.population == 0) run.options.population = preset.population;
  if (run.options.generations == 0) run.options.generations = preset.generations;
  run.options.patience = flags.patience == 0 ? preset.patience : flags.patience;
  run.options.target = preset.target;
  return run.claim({"route.txt", "report.html"});
}

/// There is no solution if the maze has no route.
void print_as_json(const maze::Solution* solution, std::optional<int> shortest) {
  nlohmann::ordered_json json{{"solved", false}, {"generations", 0},     {"evaluations", 0},
                              {"moves", ""},     {"solved_in", nullptr}, {"shortest", nullptr}};
  if (shortest) json["shortest"] = *shortest;
  if (solution != nullptr) {
    json["solved"] = solution->solved_in.has_value();
    json["generations"] = solution->run.history.size();
    json["evaluations"] = solution->run.trials;
    json["moves"] = maze::letters(solution->route);
    if (solution->solved_in) json["solved_in"] = *solution->solved_in;
  }
  print_json(json);
}

void print_as_text(const maze::Maze& grid, const maze::Solution& solution, int shortest) {
  fmt::print("{}\n", maze::draw(grid, solution.route));
  if (solution.solved_in) {
    fmt::print("Solved in generation {}. The best route has {} moves", *solution.solved_in,
               solution.route.size());
  } else {
    fmt::print("Not solved. The route that ends nearest has {} moves", solution.route.size());
  }
  fmt::print(", and the shortest to the exit has {}.\n{}\n{} generations, {} evaluations.\n",
             shortest, maze::letters(solution.route), solution.run.history.size(),
             solution.run.trials);
}

Status run(const Flags& flags) {
  const maze::Maze grid = maze_of(flags);
  const std::optional<int> shortest = maze::shortest_distance(grid);
  if (!shortest) {
    fmt::print(stderr, "evocard: {}: no route leads from the start to the exit\n", flags.file);
    if (flags.json) print_as_json(nullptr, shortest);
    return Status::check_failed;
  }
  const gp::Options options = options_of(flags, grid);
  const maze::Solution solution =
      maze::solve(grid, preset_of(flags), with_progress(options, "Evolving routes"));
  if (!options.folder.empty()) {
    on_first_rank([&] {
      const std::filesystem::path page = options.folder / "report.html";
      write_result(options.folder / "route.txt", maze::draw(grid, solution.route));
      if (write_result(page, maze::solution_page(grid, solution, name_of(flags))))
        fmt::print(stderr, "The report is {}\n", page.string());
      return std::string();
    });
  }
  if (flags.json) {
    print_as_json(&solution, shortest);
  } else {
    print_as_text(grid, solution, *shortest);
  }
  return Status::done;
}

}  // namespace maze_command
}  // namespace

void add_maze_commands(Command program) {
  Command command = program.add("maze", "Evolve a route through a maze",
                                "evocard maze --generate 31 --seed 7 --out maze-run");
  auto& flags = command.make_options<maze_command::Flags>();
  command.option("FILE", flags.file, "A grid of 1, 0, 5 and 8, or a drawing in #, S and E")
      .choice("--preset", flags.preset, {"novelty", "distance", "textbook"},
              "The algorithm, which also sets the numbers below that are left at 0")
      .option("--generate", flags.side, {5, maze::max_side},
              "Make a maze with this odd side from the seed")
      .option("--patience", flags.patience, {1, 100'000'000},
              "Stop after so many generations without a better route")
      .json(flags.json);
  flags.run.add_to(command).runs([&flags] { return maze_command::run(flags); });
}

}  // namespace evocard::cli
