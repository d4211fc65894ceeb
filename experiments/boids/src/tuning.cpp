#include "evocard/boids/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "evocard/gp/pareto.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::boids {
namespace {

/// In the order of `behaviour_of`.
gp::Bounds gene_bounds() {
  constexpr gp::Interval radius{1, 10};
  constexpr gp::Interval weight{0, 1};
  return {radius, weight, radius, weight, radius, weight, {0, 2}};
}

double total_weight(const Aims& aims) {
  return aims.order + aims.collisions + aims.groups + aims.escapes;
}

/// From 0 to 1, where 1 is faultless.
struct Marks {
  double order;
  double collisions;
  double groups;
  double escapes;
};

Marks marks_of(const Measures& measures, const World& world) {
  // Each fault halves its mark at a small dose, and never flattens out, so that both a bad flock
  // and a nearly perfect one have a slope to climb.
  const auto mark = [](double fault, double dose) { return dose / (dose + fault); };
  return {measures.order, mark(measures.collisions, 0.001 * world.boids),
          mark(measures.groups - 1, 1), mark(measures.escaped, 0.05 * world.boids)};
}

/// From 0 to 3. A fault counts in full unless its aim has no weight, so that the front does not
/// depend on the weights that pick from it. Escapes count double, since a flock that flies straight
/// off has perfect order.
double straying(const Marks& marks, const Aims& aims) {
  return (aims.groups > 0 ? 1 - marks.groups : 0) +
         (aims.escapes > 0 ? 2 * (1 - marks.escapes) : 0);
}

/// Near misses count as faults here, and so does being slow to gather. A flock that only just
/// gets by on a few spawns would otherwise look perfect, and then fail on others.
World strict(World world) {
  world.collision_distance *= 1.25F;
  world.escape_margin += 2;
  world.steps -= world.steps / 3;
  world.group_counts = 10;
  return world;
}

struct FlockingProblem {
  using Genome = gp::RealVector;
  World world;
  Aims aims;

  Genome create(Random& random) const { return gp::random_reals(random, gene_bounds()); }

  [[nodiscard]] double trial(const Genome& genes, const gp::Trial<Genome>& spawn) const {
    return fitness_of(fly(world, behaviour_of(genes), spawn.seed), aims, world);
  }
};

struct FrontProblem : FlockingProblem {
  /// Splitting up, escaping and piling up lower both objectives. Otherwise the ends of the front
  /// would be a flock that scatters and one that shrinks to a point. Both objectives are
  /// logarithms, which spreads the front over orders of magnitude.
  [[nodiscard]] gp::Outcome trial(const Genome& genes, const gp::Trial<Genome>& spawn) const {
    const Measures flight = fly(world, behaviour_of(genes), spawn.seed);
    const Marks marks = marks_of(flight, world);
    const double piling = std::log(std::max(flight.collisions / world.boids, 1.0));
    const double faults = 4 * (straying(marks, aims) + piling);
    return {.fitness = fitness_of(flight, aims, world),
            .objectives = {-std::log(1.0001 - marks.order) - faults,
                           std::log(marks.collisions) - faults}};
  }
};

Method method_of(const Experiment& experiment, const RunFolder* folder) {
  if (experiment.method || folder == nullptr) return experiment.method.value_or(Method::nsga2);
  const gp::Settings saved = gp::saved_settings<gp::RealVector>(*folder);
  if (saved.empty() || saved.contains("strategy")) return Method::nsga2;
  return saved.contains("elites") ? Method::genetic : Method::cmaes;
}

gp::Result<gp::RealVector> evolve_flock(const Experiment& experiment, gp::Options options) {
  const World& world = experiment.world;
  const Aims& aims = experiment.aims;
  options.claimed_folder = gp::claim_folder(options);
  options.settings["world"] = fmt::format("{} boids, {} steps, speed limit {}", world.boids,
                                          world.steps, world.speed_limit);
  options.settings["aims"] = fmt::format("order {}, collisions {}, groups {}, escapes {}",
                                         aims.order, aims.collisions, aims.groups, aims.escapes);
  const FlockingProblem problem{strict(world), aims};
  const gp::Bounds bounds = gene_bounds();
  const gp::Variations<gp::RealVector> variations{
      {0.9, gp::SbxCrossover{.bounds = bounds}},
      {1.0, gp::GaussianMutation{.bounds = bounds, .deviation = 0.1, .chance_per_gene = 0.3}}};
  const Method method = method_of(experiment, options.claimed_folder.get());
  if (method == Method::nsga2)
    return gp::evolve(FrontProblem{problem}, gp::Nsga2<gp::RealVector>{variations}, options);
  if (method == Method::cmaes) return gp::evolve(problem, gp::Cmaes{.bounds = bounds}, options);
  return gp::evolve(problem, {.select = gp::Tournament{3}, .variations = variations, .elites = 2},
                    options);
}

/// Those that no other beats, by rising order.
std::vector<MeasuredFlock> front_of(const std::vector<MeasuredFlock>& flocks) {
  std::vector<gp::Objectives> points;
  points.reserve(flocks.size());
  for (const auto& [behaviour, measures] : flocks)
    points.push_back({measures.order, -measures.collisions});
  const std::vector<std::size_t> kept = gp::pareto_fronts(points).front();
  std::vector<MeasuredFlock> front(kept.size());
  std::ranges::transform(kept, front.rbegin(), [&](std::size_t index) { return flocks[index]; });
  return front;
}

}  // namespace

double fitness_of(const Measures& measures, const Aims& aims, const World& world) {
  const Marks marks = marks_of(measures, world);
  return (aims.order * marks.order + aims.collisions * marks.collisions +
          aims.groups * marks.groups + aims.escapes * marks.escapes) /
         total_weight(aims);
}

gp::Options default_options() {
  return {.population = 32, .generations = 16, .trials = 8, .league = 0, .unit = {"flights", 1}};
}

Behaviour behaviour_of(const gp::RealVector& genes) {
  const auto gene = [&](std::size_t index) { return static_cast<float>(genes.at(index)); };
  return {{gene(0), gene(1)}, {gene(2), gene(3)}, {gene(4), gene(5)}, gene(6)};
}

Tuning tune(const Experiment& experiment, gp::Options options) {
  if (total_weight(experiment.aims) <= 0) throw InputError("give at least one aim some weight");
  const Executor executor(options.threads);
  // No stream of the evolution loop starts with this number.
  const Seed unseen = derive_seed(options.seed, -1);
  const auto flight = [&](const gp::RealVector& genes, std::size_t spawn) {
    const Seed seed = derive_seed(unseen, spawn % experiment.unseen_spawns);
    return fly(experiment.world, behaviour_of(genes), seed, executor);
  };
  const auto measured = [&](const gp::RealVector& genes) {
    const std::vector<Measures> flights = executor.map(
        experiment.unseen_spawns, [&](std::size_t spawn) { return flight(genes, spawn); });
    return MeasuredFlock{behaviour_of(genes), mean_of(flights)};
  };

  Tuning tuning;
  tuning.run = evolve_flock(experiment, std::move(options));
  tuning.unseen_spawn = derive_seed(unseen, 0);
  tuning.best = measured(tuning.run.best);
  const auto straying_of = [&](const MeasuredFlock& flock) {
    return straying(marks_of(flock.measures, experiment.world), experiment.aims);
  };
  std::vector<MeasuredFlock> flocks{tuning.best};
  for (const gp::Individual<gp::RealVector>& member : tuning.run.front) {
    if (member.genome == tuning.run.best) continue;
    const MeasuredFlock flock = measured(member.genome);
    if (straying_of(flock) <= straying_of(tuning.best) + 0.1) flocks.push_back(flock);
  }
  if (!tuning.run.front.empty()) tuning.front = front_of(flocks);

  const std::vector<gp::RealVector>& first = tuning.run.first_population;
  const std::vector<Measures> flights =
      executor.map(first.size(), [&](std::size_t member) { return flight(first[member], member); });
  tuning.before = mean_of(flights);
  std::vector<std::size_t> ranking(first.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::sort(ranking, {}, [&](std::size_t member) {
    return std::pair(fitness_of(flights[member], experiment.aims, experiment.world), member);
  });
  tuning.typical = behaviour_of(first[ranking[ranking.size() / 2]]);
  return tuning;
}

}  // namespace evocard::boids
