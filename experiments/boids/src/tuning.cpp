#include "evocard/boids/tuning.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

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

struct FlockingProblem {
  using Genome = gp::RealVector;
  const Experiment& experiment;

  Genome create(Random& random) const { return gp::random_reals(random, gene_bounds()); }

  /// Near misses count as faults here, and so does being slow to gather. A flock that only just
  /// gets by on a few spawns would otherwise look perfect, and then fail on others.
  [[nodiscard]] double trial(const Genome& genes, const gp::Trial<Genome>& spawn) const {
    World world = experiment.world;
    world.collision_distance *= 1.25F;
    world.escape_margin += 2;
    world.steps -= world.steps / 3;
    world.group_counts = 10;
    return fitness_of(fly(world, behaviour_of(genes), spawn.seed), experiment.aims, world);
  }
};

gp::Result<gp::RealVector> evolve_flock(const Experiment& experiment, gp::Options options) {
  const auto& [world, aims, method, unseen_spawns] = experiment;
  options.settings["world"] = fmt::format("{} boids, {} steps, speed limit {}", world.boids,
                                          world.steps, world.speed_limit);
  options.settings["aims"] = fmt::format("order {}, collisions {}, groups {}, escapes {}",
                                         aims.order, aims.collisions, aims.groups, aims.escapes);
  const FlockingProblem problem{experiment};
  const gp::Bounds bounds = gene_bounds();
  if (method == Method::cmaes) return gp::evolve(problem, gp::Cmaes{.bounds = bounds}, options);
  const gp::GaussianMutation mutation{.bounds = bounds, .deviation = 0.1, .chance_per_gene = 0.3};
  return gp::evolve(problem,
                    {.select = gp::Tournament{3},
                     .variations = {{0.9, gp::SbxCrossover{.bounds = bounds}}, {1.0, mutation}},
                     .elites = 2},
                    options);
}

}  // namespace

double fitness_of(const Measures& measures, const Aims& aims, const World& world) {
  // Each fault halves its mark at a small dose, and never flattens out, so that both a bad flock
  // and a nearly perfect one have a slope to climb.
  const auto mark = [](double fault, double dose) { return dose / (dose + fault); };
  return (aims.order * measures.order +
          aims.collisions * mark(measures.collisions, 0.001 * world.boids) +
          aims.groups * mark(measures.groups - 1, 1) +
          aims.escapes * mark(measures.escaped, 0.05 * world.boids)) /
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
    return fly(experiment.world, behaviour_of(genes), seed);
  };

  Tuning tuning;
  tuning.run = evolve_flock(experiment, std::move(options));
  tuning.best = behaviour_of(tuning.run.best);
  tuning.unseen_spawn = derive_seed(unseen, 0);
  tuning.after = mean_of(executor.map(
      experiment.unseen_spawns, [&](std::size_t spawn) { return flight(tuning.run.best, spawn); }));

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
