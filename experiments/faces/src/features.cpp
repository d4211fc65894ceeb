#include "evocard/faces/features.hpp"

#include <numbers>

#include <Eigen/Core>

namespace evocard::faces {
namespace {

/// The samples that have a neighbour on every side, and so a gradient.
constexpr int inner_side = model_window.columns - 2;
constexpr int grid_spacing = inner_side / (feature_grid - 1);
constexpr int grid_points = feature_grid * feature_grid;

// Below these, in grey levels, a difference is noise and is not scaled up.
constexpr float faintest_edge = 0.5F;
constexpr float faintest_shading = 2;

using Edges = Eigen::Array<float, edge_directions, 1>;
using Grid = Eigen::Array<float, feature_grid, feature_grid>;

/// A gradient as the sum of its parts along the two nearest of eight directions.
inline Edges split_by_direction(float x, float y) {
  using Four = Eigen::Array4f;
  const Four along(x, y, -x, -y);
  const Four beside(y, -x, -y, x);
  Edges edges;
  edges.head<4>() = (along - beside.abs()).max(0.0F);
  edges.tail<4>() = along.min(beside).max(0.0F) * std::numbers::sqrt2_v<float>;
  return edges;
}

struct Pooled {
  Edges edges = Edges::Zero();
  float brightness = 0;

  void add(const Pooled& other, float weight) {
    edges += other.edges * weight;
    brightness += other.brightness * weight;
  }
};

/// Shares a sample between the grid points on either side of it, so that the features change
/// smoothly as the window moves. The points at the ends have samples on one side only.
struct Interpolation {
  int point = 0;
  float before = 0;
  float after = 0;
};

constexpr auto shares = [] {
  std::array<Interpolation, inner_side> all{};
  for (int index = 0; index < inner_side; ++index) {
    const int point = index / grid_spacing;
    const float past = (index % grid_spacing + 0.5F) / grid_spacing;
    all[index] = {point, (1 - past) * (point == 0 ? 2 : 1) / grid_spacing,
                  past * (point + 2 == feature_grid ? 2 : 1) / grid_spacing};
  }
  return all;
}();

std::array<Pooled, grid_points> pool(const Patch& patch) {
  constexpr int stride = model_window.columns;
  std::array<Pooled, grid_points> grid;
  for (int row = 0; row < inner_side; ++row) {
    std::array<Pooled, feature_grid> line;
    const float* here = &patch[(row + 1) * stride + 1];
    for (const Interpolation& across : shares) {
      const Pooled sample{split_by_direction(here[1] - here[-1], here[stride] - here[-stride]),
                          *here};
      line[across.point].add(sample, across.before);
      line[across.point + 1].add(sample, across.after);
      ++here;
    }
    const Interpolation& down = shares[row];
    for (int column = 0; column < feature_grid; ++column) {
      grid[down.point * feature_grid + column].add(line[column], down.before);
      grid[(down.point + 1) * feature_grid + column].add(line[column], down.after);
    }
  }
  return grid;
}

}  // namespace

Features describe(const Patch& patch) {
  const std::array<Pooled, grid_points> pooled = pool(patch);
  Grid strength;
  Grid brightness;
  for (int point = 0; point < grid_points; ++point) {
    strength(point) = pooled[point].edges.sum();
    brightness(point) = pooled[point].brightness;
  }

  Features features;
  const float floor = 0.5F * strength.mean() + faintest_edge;
  for (int point = 0; point < grid_points; ++point) {
    // The root keeps one hard edge, such as a spectacle frame, from drowning the soft ones.
    const Edges relative = pooled[point].edges * (4 / (strength(point) + floor));
    Eigen::Map<Edges>{&features[point * edge_directions]} = relative.sqrt() - 0.4F;
  }
  brightness -= brightness.mean();
  Eigen::Map<Grid>{&features[grid_points * edge_directions]} =
      brightness * (0.4F / (std::sqrt(brightness.square().mean()) + faintest_shading));
  return features;
}

}  // namespace evocard::faces
