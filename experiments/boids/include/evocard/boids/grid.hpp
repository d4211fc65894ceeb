#pragma once

#include <span>
#include <vector>

#include "evocard/boids/vec3.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::boids {

struct Boid {
  Vec3 position;
  Vec3 velocity;
  /// Tells boids apart, since their order in a flock changes at every step.
  int id = 0;

  bool operator==(const Boid&) const = default;
};

/// Boids [first, last) of an arrangement.
struct Stretch {
  int first;
  int last;

  [[nodiscard]] int size() const { return last - first; }
};

/// Sorts boids into the cells of a uniform grid, which puts neighbours together in memory.
class Grid {
 public:
  /// The boids that are steered together, one in each lane of a vector.
  static constexpr int squad_size = 8;

  /// The grid reaches at most `extent` from the origin along each axis. Boids beyond that share its
  /// outer cells, so a stray cannot make the grid large or coarse.
  explicit Grid(float extent) : extent_(extent) {}

  /// Cells are at least `cell_size` wide.
  void arrange(std::span<const Boid> boids, float cell_size, const Executor& executor);

  [[nodiscard]] std::span<const Boid> boids() const { return sorted_; }

  /// All boids, in stretches of at most `squad_size` that lie in one row of cells.
  [[nodiscard]] std::span<const Stretch> squads() const { return squads_; }

  /// Sets `found` to stretches that hold every boid within `radius` of a squad's, in rising order.
  void stretches_near(Stretch squad, float radius, std::vector<Stretch>& found) const;

 private:
  struct Axis {
    float origin = 0;
    float cells_per_unit = 0;
    int cells = 1;

    [[nodiscard]] int cell_of(float coordinate) const;
  };

  void fit(std::span<const Boid> boids, float cell_size);
  [[nodiscard]] int row_at(int y, int z) const { return (z * y_.cells + y) * x_.cells; }

  float extent_;
  Axis x_, y_, z_;
  /// Cell c holds boids [cell_starts_[c], cell_starts_[c + 1]).
  std::vector<int> cell_starts_;
  /// For each boid as it was given: its cell, and then its place.
  std::vector<int> places_;
  std::vector<Boid> sorted_;
  std::vector<Stretch> squads_;
};

}  // namespace evocard::boids
