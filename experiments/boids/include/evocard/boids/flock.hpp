#pragma once

#include <memory>
#include <span>
#include <vector>

#include "evocard/boids/neighbours.hpp"
#include "evocard/boids/pair_sample.hpp"
#include "evocard/support/random.hpp"

namespace evocard::boids {

// Lengths are in body lengths, and speeds in body lengths a step.

/// Two boids nearer than this belong to one group.
constexpr float group_distance = 5;

/// Cohesion draws a flock into a ball in which every boid is near every other, so exact sums over
/// neighbours take the square of its size. Larger flocks than this sample them.
constexpr int largest_exact_flock = 64;

/// What evolution cannot change.
struct World {
  int boids = 64;
  int steps = 300;
  /// A boid also flies at no less than half of this, so a flock cannot win by standing still.
  double speed_limit = 0.6;

  // These change what is counted, and not how boids fly.
  float collision_distance = 1;
  /// A boid counts as escaped this far before the edge.
  float escape_margin = 0;
  /// Groups are counted so many times, evenly through a flight and last at its end.
  int group_counts = 1;

  /// Boids start inside this sphere, at the same density however many they are.
  [[nodiscard]] float spawn_radius() const;
  /// The sphere that boids must stay in.
  [[nodiscard]] float radius() const;
};

struct Rule {
  float radius = 0;
  float weight = 0;
};

/// How every boid steers.
struct Behaviour {
  Rule cohesion;    ///< Towards the centre of its neighbours.
  Rule alignment;   ///< Towards their mean velocity.
  Rule separation;  ///< Away from each, the harder the nearer.
  /// The weight of the force that turns a boid back from the edge of the world.
  float containment = 0;
};

/// Boids at uniform places in the spawning sphere, with uniform headings.
std::vector<Boid> spawn(const World& world, Seed seed);

class Flock {
 public:
  Flock(const World& world, const Behaviour& behaviour, std::vector<Boid> boids,
        Search search = Search::grid);

  /// From now on a step takes a fixed time for each boid. In a crowd, the sums over neighbours and
  /// the count of collisions become unbiased estimates.
  void sample_crowds(Seed seed) { sampling_ = std::make_unique<Sampling>(seed); }

  /// Moves all boids at once, and returns how many pairs were colliding before the move.
  int step();

  [[nodiscard]] std::span<const Boid> boids() const { return boids_; }

 private:
  /// Sums over one boid's neighbours.
  struct Surroundings {
    Vec3 offsets;
    float cohering = 0;
    Vec3 velocities;
    float aligning = 0;
    Vec3 push;
  };

  /// Close neighbours are sought apart from the others, since no near miss should go unseen.
  struct Sampling {
    explicit Sampling(Seed seed) : random(seed) {}

    Random random;
    PairSample close{300};
    PairSample distant{24};
  };

  /// Both fill `surroundings_` and return the collisions.
  int look_around();
  int glance_around(Sampling& sampling);
  /// Adds a pair, `weight` times, to both boids' sums. Returns whether it is colliding.
  bool meet(const Boid& boid, Surroundings& mine, int other, float weight);
  [[nodiscard]] Vec3 steering(const Boid& boid, const Surroundings& around) const;

  float speed_limit_;
  float collision_distance_;
  float world_radius_;
  float reach_;  ///< No boid heeds another that is farther away.
  Behaviour behaviour_;
  std::vector<Boid> boids_;
  Neighbours neighbours_;
  std::unique_ptr<Sampling> sampling_;
  std::vector<Surroundings> surroundings_;
};

}  // namespace evocard::boids
