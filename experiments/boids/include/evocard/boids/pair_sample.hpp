#pragma once

#include <span>
#include <vector>

#include "evocard/boids/neighbours.hpp"
#include "evocard/support/random.hpp"

namespace evocard::boids {

/// Finds pairs of boids within a radius in a fixed time for each boid, however dense the flock.
/// Where a boid has few others round it, all its pairs are found. In a crowd they are sampled.
class PairSample {
 public:
  struct Partners {
    std::span<const int> boids;
    /// How many pairs each one stands for.
    int weight;
  };

  static constexpr int most_partners = 48;

  /// At most `budget` distances are compared for a boid.
  explicit PairSample(int budget) : budget_(budget), found_(budget) {}

  void arrange(std::span<const Boid> boids, float radius);

  /// The boid at a place of the arrangement, as an index into what was arranged.
  [[nodiscard]] int boid_at(int place) const { return order_[place]; }

  /// Over all places, the expected sum of a pair's weights is 1. Valid until the next call.
  /// Pairs whose squared distance is not above `squared_low` are left out.
  Partners partners(int place, float squared_low, Random& random);

 private:
  int budget_;
  float squared_radius_ = 0;
  int side_ = 0;
  std::vector<int> cell_of_boid_;
  /// These go round twice, so that no stretch of cells has to wrap.
  std::vector<int> cell_starts_;
  std::vector<int> order_;
  std::vector<Vec3> positions_;
  std::vector<int> found_;
};

}  // namespace evocard::boids
