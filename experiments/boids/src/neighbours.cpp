#include "evocard/boids/neighbours.hpp"

#include <algorithm>
#include <numeric>

namespace evocard::boids {
namespace {

// A row of cells along x is one stretch of memory however many cells it has, so thin slices there
// cost nothing to visit and let a search fit the radius more closely.
constexpr int slices = 3;

}  // namespace

Neighbours::Axis::Axis(float low, float high, float cell_size)
    : origin(low),
      cells_per_unit(1 / cell_size),
      cells(static_cast<int>((high - low) / cell_size) + 1) {}

int Neighbours::Axis::cell_of(float coordinate) const {
  const float place = (coordinate - origin) * cells_per_unit;
  return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(cells - 1)));
}

// Empty cells beyond each side save a search from testing for the edge.
int Neighbours::cell_at(int x, int y, int z) const {
  return (z * (y_.cells + 2) + y + 1) * (x_.cells + 2 * slices) + x + slices;
}

void Neighbours::fit_grid(std::span<const Boid> boids, float radius) {
  Vec3 low{extent_, extent_, extent_};
  Vec3 high = low * -1;
  for (const Boid& boid : boids) {
    const auto [x, y, z] = boid.position;
    low = {std::min(low.x, x), std::min(low.y, y), std::min(low.z, z)};
    high = {std::max(high.x, x), std::max(high.y, y), std::max(high.z, z)};
  }
  // The margin keeps rounding from setting two neighbours two cells apart. The floor keeps the
  // number of cells in proportion to the boids.
  const auto side = static_cast<float>(std::ceil(std::cbrt(boids.size() + 0.5)));
  const float size = std::max(radius * 1.001F, extent_ / side);
  const auto axis = [&](float from, float to, float cell_size) {
    return Axis(std::max(from, -extent_), std::min(std::max(from, to), extent_), cell_size);
  };
  x_ = axis(low.x, high.x, size / slices);
  y_ = axis(low.y, high.y, size);
  z_ = axis(low.z, high.z, size);
}

void Neighbours::arrange(std::vector<Boid>& boids, float radius) {
  squared_radius_ = radius * radius;
  fit_grid(boids, radius);

  // A counting sort: count, sum to the end of each cell, and fill each cell from its end.
  cell_starts_.assign(cell_at(0, 0, z_.cells + 1), 0);
  cells_.clear();
  for (const Boid& boid : boids) {
    const auto [x, y, z] = boid.position;
    cells_.push_back(cell_at(x_.cell_of(x), y_.cell_of(y), z_.cell_of(z)));
    ++cell_starts_[cells_.back()];
  }
  std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
  unsorted_ = boids;
  positions_.resize(boids.size());
  found_.resize(boids.size());
  for (std::size_t index = boids.size(); index-- > 0;) {
    const int place = --cell_starts_[cells_[index]];
    boids[place] = unsorted_[index];
    positions_[place] = unsorted_[index].position;
  }
}

int Neighbours::scan(Vec3 centre, int first, int last, int count) {
  // Writing every candidate and counting only the near ones avoids a branch that is hard to
  // predict.
  for (int other = first; other < last; ++other) {
    found_[count] = other;
    count += static_cast<int>(squared_length(positions_[other] - centre) <= squared_radius_);
  }
  return count;
}

std::span<const int> Neighbours::after(int index) {
  const Vec3 centre = positions_[index];
  if (search_ == Search::all_pairs) {
    return std::span(found_).first(scan(centre, index + 1, std::ssize(positions_), 0));
  }
  // Of the nine rows round a boid, its own and four others hold the boids that come after it.
  const int x = x_.cell_of(centre.x);
  const int y = y_.cell_of(centre.y);
  const int z = z_.cell_of(centre.z);
  int count = scan(centre, index + 1, cell_starts_[cell_at(x, y, z) + slices + 1], 0);
  for (const int middle : {cell_at(x, y + 1, z), cell_at(x, y - 1, z + 1), cell_at(x, y, z + 1),
                           cell_at(x, y + 1, z + 1)}) {
    count = scan(centre, cell_starts_[middle - slices], cell_starts_[middle + slices + 1], count);
  }
  return std::span(found_).first(count);
}

}  // namespace evocard::boids
