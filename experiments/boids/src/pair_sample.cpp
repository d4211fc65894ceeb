#include "evocard/boids/pair_sample.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace evocard::boids {

// The grid has helical boundaries: cell (x, y, z) is number x + side y + side² z, modulo the number
// of cells. So its size does not depend on how far the flock is spread, and boids that share a cell
// only through the wrap fail the test of distance.
void PairSample::arrange(std::span<const Boid> boids, float radius) {
  constexpr float farthest_cell = 10'000;
  const int count = static_cast<int>(boids.size());
  squared_radius_ = radius * radius;
  side_ = 4;
  while (side_ * side_ * side_ < 2 * count) side_ *= 2;
  const int cells = side_ * side_ * side_;
  const float cells_per_unit = 1 / (std::max(radius, 1.0F) * 1.01F);
  const auto along = [&](float coordinate) {
    return static_cast<int>(std::clamp(coordinate * cells_per_unit, -farthest_cell, farthest_cell) +
                            farthest_cell);
  };

  cell_starts_.assign(cells + side_ * side_ + side_ + 3, 0);
  cell_of_boid_.clear();
  for (const Boid& boid : boids) {
    const auto [x, y, z] = boid.position;
    cell_of_boid_.push_back((along(x) + side_ * (along(y) + side_ * along(z))) & (cells - 1));
    ++cell_starts_[cell_of_boid_.back()];
  }
  std::partial_sum(cell_starts_.begin(), cell_starts_.begin() + cells, cell_starts_.begin());
  order_.resize(2 * boids.size());
  positions_.resize(2 * boids.size());
  for (int index = count; index-- > 0;) {
    const int place = --cell_starts_[cell_of_boid_[index]];
    order_[place] = order_[place + count] = index;
    positions_[place] = positions_[place + count] = boids[index].position;
  }
  for (int cell = cells; cell < std::ssize(cell_starts_); ++cell) {
    cell_starts_[cell] = cell_starts_[cell - cells] + count;
  }
}

PairSample::Partners PairSample::partners(int place, float squared_low, Random& random) {
  const int cell = cell_of_boid_[order_[place]];
  const int layer = side_ * side_;
  // Of the nine rows round a boid, its own and four others hold the boids that come after it.
  const auto row = [&](int step) {
    return std::pair(cell_starts_[cell + step - 1], cell_starts_[cell + step + 2]);
  };
  const std::array rows{std::pair(place + 1, cell_starts_[cell + 2]), row(side_),
                        row(layer - side_), row(layer), row(layer + side_)};
  int candidates = 0;
  for (const auto& [first, last] : rows) candidates += last - first;

  // Systematic sampling: every so many candidates, from a random start.
  const int stride = candidates <= budget_ ? 1 : (candidates + budget_ - 1) / budget_;
  int skip = stride == 1 ? 0 : random.below(stride);
  const Vec3 centre = positions_[place];
  int count = 0;
  for (const auto& [first, last] : rows) {
    int other = first + skip;
    for (; other < last; other += stride) {
      found_[count] = order_[other];
      const float squared = squared_length(positions_[other] - centre);
      count +=
          static_cast<int>(squared <= squared_radius_) & static_cast<int>(squared > squared_low);
    }
    skip = other - last;
  }
  if (count <= most_partners) return {std::span(found_).first(count), stride};
  const int thinning = (count + most_partners - 1) / most_partners;
  int kept = 0;
  for (int at = random.below(thinning); at < count; at += thinning) found_[kept++] = found_[at];
  return {std::span(found_).first(kept), stride * thinning};
}

}  // namespace evocard::boids
