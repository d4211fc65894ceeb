#pragma once

#include "evocard/boids/flock.hpp"

namespace evocard::boids {

/// The wall-clock seconds of one step of a newly spawned flock, with all three rules at `radius`.
/// It is the best of several tries.
double time_step(int boids, float radius, Search search, Seed seed, const Executor& executor);

/// How many others a boid of such a flock sees, on average.
double mean_neighbours(int boids, float radius, Seed seed, const Executor& executor);

}  // namespace evocard::boids
