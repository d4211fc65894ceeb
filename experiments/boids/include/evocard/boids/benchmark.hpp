#pragma once

#include "evocard/boids/flock.hpp"

namespace evocard::boids {

/// Processor seconds for one step of a newly spawned flock.
struct StepCost {
  /// Sorting the boids and listing each one's neighbours.
  double search = 0;
  /// That, and the steering and moving.
  double whole_step = 0;
  /// How many others a boid sees, on average.
  double neighbours = 0;
};

/// The best of several tries on one thread, with all three rules at `radius`.
StepCost time_step(int boids, float radius, Search search, Seed seed);

}  // namespace evocard::boids
