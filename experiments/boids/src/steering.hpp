#pragma once

#include "evocard/boids/flock.hpp"

namespace evocard::boids {

/// Others that a squad meets: one in `stride` of those in the stretches, after skipping some, if
/// the squared distance is above `squared_low` and at most `squared_high`. Each counts `stride`
/// times.
struct Encounter {
  const Stretch* stretches;
  const Stretch* end;
  float squared_low;
  float squared_high;
  int stride;
  int skip;
};

/// One squad's step. It has plain pointers, since code for AVX2 must not instantiate a library
/// function that the linker might then use everywhere.
struct SquadStep {
  const World* world;
  float world_radius;
  const Behaviour* behaviour;
  const Boid* boids;
  Stretch members;
  const Encounter* encounters;
  const Encounter* end;
  Boid* moved;  ///< Gets the members a step later, at the same places as in `boids`.
};

/// Returns the sum of how many others each member was colliding with. Both give the same bits.
int steer_portably(const SquadStep& step);
int steer_with_avx2(const SquadStep& step);

}  // namespace evocard::boids
