#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/boids/benchmark.hpp"
#include "evocard/boids/tuning.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/outputs.hpp"
#include "evocard/support/text_table.hpp"
#include "output.hpp"
#include "problems.hpp"
#include "run_flags.hpp"

namespace evocard::cli {
namespace {
namespace boids_command {

using Json = nlohmann::ordered_json;

struct Flags {
  boids::Experiment experiment;
  std::string method;
  RunFlags run{.options = boids::default_options()};
  bool json = false;
};

Json json_of(const boids::Measures& measures) {
  return {{"order", measures.order},
          {"collisions", measures.collisions},
          {"groups", measures.groups},
          {"escaped", measures.escaped}};
}

Json json_of(const boids::Behaviour& behaviour) {
  const auto& [cohesion, alignment, separation, containment] = behaviour;
  return {{"cohesion", cohesion.weight},     {"cohesion_radius", cohesion.radius},
          {"alignment", alignment.weight},   {"alignment_radius", alignment.radius},
          {"separation", separation.weight}, {"separation_radius", separation.radius},
          {"containment", containment}};
}

Json json_of(const boids::Tuning& tuning) {
  Json front = Json::array();
  for (const auto& [behaviour, measures] : tuning.front) {
    front.push_back(json_of(measures));
    front.back()["weights"] = json_of(behaviour);
  }
  return {{"weights", json_of(tuning.best.behaviour)}, {"before", json_of(tuning.before)},
          {"after", json_of(tuning.best.measures)},    {"front", front},
          {"generations", tuning.run.generations},     {"evaluations", tuning.run.evaluations}};
}

void print_as_text(const boids::Tuning& tuning, int unseen_spawns) {
  const auto& [cohesion, alignment, separation, containment] = tuning.best.behaviour;
  using enum TextTable::Align;
  const auto fixed = [](double value, int digits) { return fmt::format("{:.{}f}", value, digits); };
  TextTable rules({left, right, right});
  rules.row({"", "weight", "radius"});
  for (const auto& [name, rule] :
       {std::pair{"cohesion", cohesion}, {"alignment", alignment}, {"separation", separation}}) {
    rules.row({name, fixed(rule.weight, 3), fixed(rule.radius, 2)});
  }
  rules.row({"containment", fixed(containment, 3)});
  TextTable measures({left, right, right, right, right});
  measures.row({"", "order", "collisions", "groups", "escaped"});
  const auto add_row = [&](const std::string& name, const boids::Measures& row) {
    measures.row({name, fixed(row.order, 4), fixed(row.collisions, 3), fixed(row.groups, 2),
                  fixed(row.escaped, 2)});
  };
  add_row("before", tuning.before);
  add_row("after", tuning.best.measures);
  for (int number = 1; const boids::MeasuredFlock& flock : tuning.front)
    add_row(fmt::format("front {}", number++), flock.measures);
  fmt::print("{}\n{}\nMeans over {} spawns that evolution did not see.\n", rules.text(),
             measures.text(), unseen_spawns);
}

Status run(const Flags& flags) {
  boids::Experiment experiment = flags.experiment;
  if (flags.method == "nsga2") experiment.method = boids::Method::nsga2;
  if (flags.method == "genetic") experiment.method = boids::Method::genetic;
  if (flags.method == "cmaes") experiment.method = boids::Method::cmaes;
  const gp::Options options = flags.run.claim({"report.html"});
  const boids::Tuning tuning = boids::tune(experiment, with_progress(options, "Evolving flocks"));
  if (!options.folder.empty()) {
    on_first_rank([&] {
      const std::filesystem::path page = options.folder / "report.html";
      if (write_result(page,
                       boids::tuning_page(experiment.world, tuning, Executor(options.threads))))
        fmt::print(stderr, "The report is {}\n", page.string());
      return std::string();
    });
  }
  if (flags.json) {
    print_json(json_of(tuning));
  } else {
    print_as_text(tuning, experiment.unseen_spawns);
  }
  return Status::done;
}

/// Beyond this, one step with all pairs takes many seconds.
constexpr int most_boids_for_all_pairs = 10'000;

struct BenchFlags {
  double radius = boids::group_distance;
  Seed seed = 1;
  int threads = 0;
  bool json = false;
};

Status bench(const BenchFlags& flags) {
  const Executor executor(flags.threads);
  const auto radius = static_cast<float>(flags.radius);
  Json rows = Json::array();
  for (const int count : {1'000, 10'000, 100'000}) {
    const double neighbours = boids::mean_neighbours(count, radius, flags.seed, executor);
    const double grid = boids::time_step(count, radius, boids::Search::grid, flags.seed, executor);
    rows.push_back({{"boids", count}, {"neighbours", neighbours}, {"step_seconds", grid}});
    std::string line = fmt::format("{:>6} boids, {:.1f} neighbours: {:.0f} ns a boid to step",
                                   count, neighbours, 1e9 * grid / count);
    if (count <= most_boids_for_all_pairs) {
      const double all_pairs =
          boids::time_step(count, radius, boids::Search::all_pairs, flags.seed, executor);
      rows.back()["all_pairs_step_seconds"] = all_pairs;
      line += fmt::format("; {:.1f} times faster than all pairs", all_pairs / grid);
    }
    if (!flags.json) fmt::print("{}\n", line);
  }
  if (flags.json) print_json(rows);
  return Status::done;
}

void add_bench(Command parent) {
  Command command = parent.add("bench", "Time a step with the neighbour grid, and with all pairs",
                               "evocard boids bench --radius 8");
  auto& flags = command.make_options<BenchFlags>();
  command.option("--radius", flags.radius, {1, 50}, "How far a boid sees, in body lengths")
      .seed(flags.seed)
      .threads(flags.threads)
      .json(flags.json)
      .runs([&flags] { return bench(flags); });
}

}  // namespace boids_command
}  // namespace

void add_boids_commands(Command program) {
  Command command = program.add("boids", "Evolve the steering of a flock in three dimensions",
                                "evocard boids --collision-weight 3 --out boids-run");
  auto& flags = command.make_options<boids_command::Flags>();
  auto& [world, aims, method, unseen_spawns] = flags.experiment;
  constexpr Range<double> weight{0, 1e6};
  command.option("--boids", world.boids, {2, 100'000}, "Boids in the flock")
      .option("--steps", world.steps, {2, 100'000}, "Steps in a flight")
      .option("--speed-limit", world.speed_limit, {0.01, 2}, "In body lengths a step")
      .option("--order-weight", aims.order, weight, "How much a common heading counts")
      .option("--collision-weight", aims.collisions, weight, "How much few collisions count")
      .option("--group-weight", aims.groups, weight, "How much staying in one group counts")
      .option("--escape-weight", aims.escapes, weight, "How much staying in the world counts")
      .choice("--method", flags.method, {"nsga2", "genetic", "cmaes"},
              "Evolve a front of order against collisions (nsga2, the default), or one flock")
      .option("--spawns", flags.run.options.trials, {1, 10'000}, "Flights in a full evaluation")
      .option("--unseen-spawns", unseen_spawns, {1, 100'000}, "Flights that measure the result")
      .json(flags.json);
  flags.run.add_to(command).runs([&flags] { return boids_command::run(flags); });
  boids_command::add_bench(command);
}

}  // namespace evocard::cli
