#pragma once

#include <span>
#include <vector>

#include "evocard/boids/vec3.hpp"

namespace evocard::boids {

struct Boid {
  Vec3 position;
  Vec3 velocity;
  /// Tells boids apart, since their order in a flock changes at every step.
  int id = 0;

  bool operator==(const Boid&) const = default;
};

/// `all_pairs` is the reference that the grid is tested and timed against.
enum class Search { grid, all_pairs };

/// Finds each pair of boids within a radius once.
class Neighbours {
 public:
  /// The grid reaches at most `extent` from the origin along each axis. Boids beyond that share its
  /// outer cells, so a stray cannot make the grid large or coarse.
  Neighbours(float extent, Search search) : extent_(extent), search_(search) {}

  /// Sorts the boids by cell, which puts neighbours together in memory, and prepares `after`.
  void arrange(std::vector<Boid>& boids, float radius);

  /// The boids within the radius of boid `index` that come after it, in rising order. Both kinds of
  /// search give the same order, and so the same sums to the last bit. Valid until the next call.
  std::span<const int> after(int index);

 private:
  struct Axis {
    float origin = 0;
    float cells_per_unit = 0;
    int cells = 1;

    Axis() = default;
    Axis(float low, float high, float cell_size);
    [[nodiscard]] int cell_of(float coordinate) const;
  };

  void fit_grid(std::span<const Boid> boids, float radius);
  [[nodiscard]] int cell_at(int x, int y, int z) const;
  /// Appends those of boids [first, last) that are near `centre` to the first `count` found.
  int scan(Vec3 centre, int first, int last, int count);

  float extent_;
  Search search_;
  float squared_radius_ = 0;
  Axis x_, y_, z_;
  /// Cell c holds boids [cell_starts_[c], cell_starts_[c + 1]).
  std::vector<int> cell_starts_;
  std::vector<Vec3> positions_;
  std::vector<int> cells_;
  std::vector<Boid> unsorted_;
  std::vector<int> found_;
};

}  // namespace evocard::boids
