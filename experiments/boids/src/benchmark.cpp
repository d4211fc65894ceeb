#include "evocard/boids/benchmark.hpp"

#include <algorithm>
#include <ctime>
#include <limits>

namespace evocard::boids {
namespace {

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Each try has a spawn of its own, or the processor would learn the branches of a small flock.
template <class Trial>
double best_seconds(const World& world, Seed seed, const Trial& trial) {
  constexpr double budget = 0.3;
  const double start = processor_seconds();
  double best = std::numeric_limits<double>::infinity();
  for (int tries = 0; tries < 2 || processor_seconds() - start < budget; ++tries) {
    best = std::min(best, trial(spawn(world, derive_seed(seed, tries))));
  }
  return best;
}

}  // namespace

StepCost time_step(int boids, float radius, Search search, Seed seed) {
  const World world{.boids = boids};
  Neighbours neighbours(world.radius(), search);
  const auto count_pairs = [&](std::vector<Boid>& flock) {
    neighbours.arrange(flock, radius);
    std::size_t pairs = 0;
    for (int index = 0; index < boids; ++index) pairs += neighbours.after(index).size();
    return pairs;
  };
  std::vector<Boid> first = spawn(world, seed);
  StepCost cost{.neighbours = 2 * static_cast<double>(count_pairs(first)) / boids};

  // In both trials an untimed step comes first: in flight, boids are still sorted from the last
  // one.
  cost.search = best_seconds(world, seed, [&](std::vector<Boid> flock) {
    neighbours.arrange(flock, radius);
    const double start = processor_seconds();
    count_pairs(flock);
    return processor_seconds() - start;
  });
  const Rule rule{.radius = radius, .weight = 0.5F};
  cost.whole_step = best_seconds(world, seed, [&](std::vector<Boid> spawned) {
    Flock flock(world, {rule, rule, rule, 1}, std::move(spawned), search);
    flock.step();
    const double start = processor_seconds();
    flock.step();
    return processor_seconds() - start;
  });
  return cost;
}

}  // namespace evocard::boids
