#include "evocard/boids/benchmark.hpp"

#include <algorithm>
#include <chrono>

namespace evocard::boids {

double time_step(int boids, float radius, Search search, Seed seed, const Executor& executor) {
  using Clock = std::chrono::steady_clock;
  const World world{.boids = boids};
  const Rule rule{.radius = radius, .weight = 0.5F};
  const Clock::time_point end = Clock::now() + std::chrono::milliseconds(300);
  Clock::duration best = Clock::duration::max();
  // Each try has a spawn of its own, or the processor would learn the branches of a small flock.
  for (int tries = 0; tries < 2 || Clock::now() < end; ++tries) {
    Flock flock(world, {rule, rule, rule, 1}, spawn(world, derive_seed(seed, tries)), search);
    flock.step(executor);  // In flight, boids are still sorted from the last step.
    const Clock::time_point start = Clock::now();
    flock.step(executor);
    best = std::min(best, Clock::now() - start);
  }
  return std::chrono::duration<double>(best).count();
}

double mean_neighbours(int boids, float radius, Seed seed, const Executor& executor) {
  const World world{.boids = boids, .collision_distance = radius};
  return 2 * Flock(world, {}, spawn(world, seed)).step(executor) / boids;
}

}  // namespace evocard::boids
