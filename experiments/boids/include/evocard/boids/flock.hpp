#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evocard/boids/grid.hpp"
#include "evocard/support/random.hpp"

namespace evocard::boids {

// Lengths are in body lengths, and speeds in body lengths a step.

/// Two boids nearer than this belong to one group.
constexpr float group_distance = 5;

/// The containing force starts this far inside the world's edge.
constexpr float containing_depth = 10;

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

  bool operator==(const Rule&) const = default;
};

/// How every boid steers.
struct Behaviour {
  Rule cohesion;    ///< Towards the centre of its neighbours.
  Rule alignment;   ///< Towards their mean velocity.
  Rule separation;  ///< Away from each, the harder the nearer.
  /// The weight of the force that turns a boid back from the edge of the world.
  float containment = 0;

  bool operator==(const Behaviour&) const = default;
};

/// Boids at uniform places in the spawning sphere, with uniform headings.
std::vector<Boid> spawn(const World& world, Seed seed);

/// `all_pairs` is the reference that the grid is tested and timed against.
enum class Search { grid, all_pairs };

class Flock {
 public:
  /// There must be a boid.
  Flock(const World& world, const Behaviour& behaviour, std::vector<Boid> boids,
        Search search = Search::grid);

  /// From now on a step takes a fixed time for each boid. In a crowd, the sums over neighbours and
  /// the count of collisions become unbiased estimates.
  void sample_crowds(Seed seed) { sampling_ = Random(seed); }

  /// Moves all boids at once, and returns how many pairs were colliding before the move. The result
  /// is the same to the last bit on any number of threads.
  double step(const Executor& executor);

  [[nodiscard]] std::span<const Boid> boids() const { return boids_; }

 private:
  /// Returns twice the squads' share of the collisions.
  std::int64_t move_squads(std::span<const Stretch> squads, Seed seed);

  World world_;
  float world_radius_;
  Behaviour behaviour_;
  float reach_;  ///< No boid heeds another that is farther away.
  /// Sampling is far sparser beyond this distance.
  float close_;
  Search search_;
  std::vector<Boid> boids_;
  Grid grid_;
  std::optional<Random> sampling_;
};

}  // namespace evocard::boids
