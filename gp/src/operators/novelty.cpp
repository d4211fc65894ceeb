#include "evocard/gp/novelty.hpp"

#include <algorithm>
#include <cmath>

#include "evocard/gp/detail/numbers.hpp"
#include "operators/nearest_neighbours.hpp"

namespace evocard::gp {

std::vector<double> Novelty::of_traits(Random& random, std::span<const Traits> traits,
                                       Archive& archive) const {
  std::vector<const Traits*> points;
  points.reserve(traits.size() + archive.size());
  for (const Traits& point : traits) points.push_back(&point);
  for (const Traits& point : archive) points.push_back(&point);
  const NearestNeighbours tree(std::move(points));
  std::vector<double> novelty;
  for (const Traits& own : traits) {
    const std::vector<double> nearest = tree.squared_distances(own, std::max(neighbours, 1));
    double mean = 0;
    for (const double distance : nearest) mean += std::sqrt(distance) / std::ssize(nearest);
    novelty.push_back(mean);
  }
  int added = 0;
  for (const std::size_t index : detail::best_first(novelty)) {
    if (added++ >= archived_per_generation || archive_limit <= 0) break;
    (std::ssize(archive) < archive_limit ? archive.emplace_back() : random.pick(archive)) =
        traits[index];
  }
  return novelty;
}

}  // namespace evocard::gp
