#include "evocard/boids/grid.hpp"

#include <algorithm>
#include <numeric>

#include "chunks.hpp"

namespace evocard::boids {
namespace {

constexpr std::size_t boids_in_chunk = 8192;

struct Box {
  Vec3 low;
  Vec3 high;
};

Box box_round(std::span<const Boid> boids) {
  Box box{boids.front().position, boids.front().position};
  auto& [low, high] = box;
  for (const Boid& boid : boids) {
    const auto [x, y, z] = boid.position;
    low = {std::min(low.x, x), std::min(low.y, y), std::min(low.z, z)};
    high = {std::max(high.x, x), std::max(high.y, y), std::max(high.z, z)};
  }
  return box;
}

}  // namespace

int Grid::Axis::cell_of(float coordinate) const {
  const float place = (coordinate - origin) * cells_per_unit;
  return static_cast<int>(std::min(std::max(0.0F, place), static_cast<float>(cells - 1)));
}

void Grid::fit(std::span<const Boid> boids, float cell_size) {
  const auto inside = [&](Vec3 corner) {
    const auto clamp = [&](float at) { return std::clamp(at, -extent_, extent_); };
    return Vec3{clamp(corner.x), clamp(corner.y), clamp(corner.z)};
  };
  const Box box = box_round(boids);
  const Vec3 low = inside(box.low);
  const Vec3 span = inside(box.high) - low;
  // The floor keeps the number of cells in proportion to the boids.
  const auto most_cells = static_cast<float>(1.5 * std::ceil(std::cbrt(boids.size() + 0.5)));
  const float size = std::max(cell_size, std::max({span.x, span.y, span.z}) / most_cells);
  const auto axis = [](float from, float length, float cell) {
    return Axis{from, 1 / cell, static_cast<int>(length / cell) + 1};
  };
  // A row along x is one stretch however many cells it has, so thin ones fit a search more closely.
  x_ = axis(low.x, span.x, size / 2);
  y_ = axis(low.y, span.y, size);
  z_ = axis(low.z, span.z, size);
}

void Grid::arrange(std::span<const Boid> boids, float cell_size, const Executor& executor) {
  fit(boids, cell_size);
  places_.resize(boids.size());
  for_each_chunk(executor, boids.size(), boids_in_chunk, [&](std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index) {
      const auto [x, y, z] = boids[index].position;
      places_[index] = row_at(y_.cell_of(y), z_.cell_of(z)) + x_.cell_of(x);
    }
  });

  // A counting sort: count, sum to the end of each cell, and fill each cell from its end.
  const int cells = row_at(0, z_.cells);
  cell_starts_.assign(cells + 1, 0);
  for (const int cell : places_) ++cell_starts_[cell];
  std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
  for (std::size_t index = boids.size(); index-- > 0;)
    places_[index] = --cell_starts_[places_[index]];
  sorted_.resize(boids.size());
  for_each_chunk(executor, boids.size(), boids_in_chunk, [&](std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index) sorted_[places_[index]] = boids[index];
  });

  squads_.clear();
  for (int row = 0; row < cells; row += x_.cells) {
    const int end = cell_starts_[row + x_.cells];
    for (int first = cell_starts_[row]; first < end; first += squad_size)
      squads_.push_back({first, std::min(first + squad_size, end)});
  }
}

void Grid::stretches_near(Stretch squad, float radius, std::vector<Stretch>& found) const {
  // The margin keeps rounding from hiding a neighbour at the very radius.
  const float reach = radius * 1.001F;
  const auto [low, high] = box_round(boids().subspan(squad.first, squad.size()));
  const int first_x = x_.cell_of(low.x - reach);
  const int last_x = x_.cell_of(high.x + reach);
  const int first_y = y_.cell_of(low.y - reach);
  const int last_y = y_.cell_of(high.y + reach);
  const int last_z = z_.cell_of(high.z + reach);
  found.clear();
  for (int z = z_.cell_of(low.z - reach); z <= last_z; ++z) {
    for (int y = first_y; y <= last_y; ++y) {
      const int row = row_at(y, z);
      found.push_back({cell_starts_[row + first_x], cell_starts_[row + last_x + 1]});
    }
  }
}

}  // namespace evocard::boids
