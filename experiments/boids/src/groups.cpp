#include <algorithm>
#include <array>
#include <cmath>

#include <boost/pending/disjoint_sets.hpp>

#include "evocard/boids/flight.hpp"

namespace evocard::boids {
namespace {

/// Any two boids in a cube of this side are linked, and no link spans more than two cubes.
constexpr float cube_side = 0.57F * group_distance;

using CubePlace = std::array<int, 3>;

struct Cube {
  CubePlace place;
  std::span<const Vec3> boids;
};

bool are_linked(const Cube& one, const Cube& other) {
  return std::ranges::any_of(one.boids, [&](Vec3 from) {
    return std::ranges::any_of(other.boids, [&](Vec3 to) {
      return squared_length(to - from) <= group_distance * group_distance;
    });
  });
}

}  // namespace

// Joining cubes in place of boids keeps a dense flock, whose links grow as its square, cheap.
int count_groups(std::span<const Boid> boids) {
  std::vector<std::pair<CubePlace, Vec3>> placed;
  placed.reserve(boids.size());
  const auto along = [](float at) { return static_cast<int>(std::floor(at / cube_side)); };
  for (const Boid& boid : boids) {
    const auto [x, y, z] = boid.position;
    placed.emplace_back(CubePlace{along(x), along(y), along(z)}, boid.position);
  }
  std::ranges::sort(placed, {}, &std::pair<CubePlace, Vec3>::first);
  std::vector<Vec3> positions(boids.size());
  std::vector<Cube> cubes;
  for (std::size_t index = 0, first = 0; index < placed.size(); ++index) {
    positions[index] = placed[index].second;
    if (index + 1 < placed.size() && placed[index + 1].first == placed[index].first) continue;
    cubes.push_back({placed[index].first, std::span(positions).subspan(first, index + 1 - first)});
    first = index + 1;
  }

  boost::disjoint_sets_with_storage<> sets(cubes.size());
  int groups = static_cast<int>(cubes.size());
  for (int across = 0; across <= 2; ++across) {
    for (int along_y = across == 0 ? 0 : -2; along_y <= 2; ++along_y) {
      std::size_t first = 0;  // The cubes are sorted, so the neighbouring row only moves on.
      for (std::size_t one = 0; one < cubes.size(); ++one) {
        const auto [x, y, z] = cubes[one].place;
        const CubePlace low{x + across, y + along_y, z - 2};
        const CubePlace high{x + across, y + along_y, z + 2};
        while (first < cubes.size() && cubes[first].place < low) ++first;
        for (std::size_t other = first; other < cubes.size() && cubes[other].place <= high;
             ++other) {
          if (sets.find_set(one) == sets.find_set(other) || !are_linked(cubes[one], cubes[other]))
            continue;
          sets.union_set(one, other);
          --groups;
        }
      }
    }
  }
  return groups;
}

}  // namespace evocard::boids
