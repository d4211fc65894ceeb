#pragma once

#include <functional>
#include <span>

#include "evocard/boids/flock.hpp"

namespace evocard::boids {

/// How a flight went, or the mean of several. The first half of a flight is for settling, so order
/// and collisions are taken from the second.
struct Measures {
  /// The length of the mean heading: 1 when all fly the same way, near 0 at random.
  double order = 0;
  /// Colliding pairs in an average step.
  double collisions = 0;
  /// Groups at the end or, if the world counts them more often, their mean.
  double groups = 0;
  /// Boids that were ever outside the world.
  double escaped = 0;
};

Measures mean_of(std::span<const Measures> flights);

double order_of(std::span<const Boid> boids);

/// Boids are in one group if a chain of boids, each within `group_distance` of the next, joins
/// them.
int count_groups(std::span<const Boid> boids);

using Watcher = std::function<void(int step, std::span<const Boid> boids)>;

/// Flies the flock that `spawn_seed` spawns. `watch` sees it after every step.
Measures fly(const World& world, const Behaviour& behaviour, Seed spawn_seed,
             const Executor& executor = Executor(1), const Watcher& watch = {});

}  // namespace evocard::boids
