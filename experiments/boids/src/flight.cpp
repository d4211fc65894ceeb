#include "evocard/boids/flight.hpp"

#include <algorithm>

namespace evocard::boids {

Measures mean_of(std::span<const Measures> flights) {
  Measures mean;
  for (const auto measure :
       {&Measures::order, &Measures::collisions, &Measures::groups, &Measures::escaped}) {
    for (const Measures& flight : flights) mean.*measure += flight.*measure;
    mean.*measure /= static_cast<double>(flights.size());
  }
  return mean;
}

double order_of(std::span<const Boid> boids) {
  Vec3 headings;
  for (const Boid& boid : boids) headings += boid.velocity * (1 / length(boid.velocity));
  return std::min(1.0, length(headings) / static_cast<double>(boids.size()));
}

Measures fly(const World& world, const Behaviour& behaviour, Seed spawn_seed,
             const Executor& executor, const Watcher& watch) {
  Flock flock(world, behaviour, spawn(world, spawn_seed));
  if (world.boids > largest_exact_flock) flock.sample_crowds(derive_seed(spawn_seed, 1));
  const float reach = world.radius() - world.escape_margin;
  const int settling = world.steps / 2;
  const int group_counts = std::min(world.group_counts, world.steps);
  std::vector<bool> escaped(world.boids);
  Measures measures;
  for (int step = 0; step < world.steps; ++step) {
    const double collisions = flock.step(executor);
    if (watch) watch(step, flock.boids());
    for (const Boid& boid : flock.boids()) {
      if (squared_length(boid.position) > reach * reach) escaped[boid.id] = true;
    }
    if ((step + 1) * group_counts % world.steps < group_counts) {
      measures.groups += count_groups(flock.boids());
    }
    if (step < settling) continue;
    measures.order += order_of(flock.boids());
    measures.collisions += collisions;
  }
  measures.order /= world.steps - settling;
  measures.collisions /= world.steps - settling;
  measures.groups /= group_counts;
  measures.escaped = static_cast<double>(std::count(escaped.begin(), escaped.end(), true));
  return measures;
}

}  // namespace evocard::boids
