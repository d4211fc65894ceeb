#include "evocard/gp/pareto.hpp"

#include <algorithm>
#include <numeric>

#include "evocard/support/error.hpp"

namespace evocard::gp {
namespace {

void require_dimensions(std::span<const Objectives> points, std::size_t dimensions) {
  for (const Objectives& point : points) {
    if (point.size() != dimensions) {
      throw InputError("one point has {} objectives, and another has {}", dimensions, point.size());
    }
  }
}

/// Sweeps the last of the first `dimensions` objectives from its top down. Between two points, the
/// cross-section is what the points above dominate in the other objectives.
double volume_above(std::vector<const Objectives*> points, const Objectives& reference,
                    std::size_t dimensions) {
  const std::size_t last = dimensions - 1;
  std::ranges::sort(points, std::greater(),
                    [&](const Objectives* point) { return (*point)[last]; });
  double volume = 0;
  double section = dimensions == 1 ? 1 : 0;
  for (auto point = points.begin(); point != points.end(); ++point) {
    if (dimensions == 2) section = std::max(section, (**point)[0] - reference[0]);
    const double floor = point + 1 == points.end() ? reference[last] : (*point[1])[last];
    if (floor == (**point)[last]) continue;
    if (dimensions > 2) section = volume_above({points.begin(), point + 1}, reference, last);
    volume += section * ((**point)[last] - floor);
  }
  return volume;
}

}  // namespace

bool dominates(const Objectives& a, const Objectives& b) {
  require_dimensions({&b, 1}, a.size());
  return std::ranges::equal(a, b, std::greater_equal()) && a != b;
}

// In falling lexicographic order, a point can be dominated only by earlier ones. It joins the first
// front in which nothing dominates it, and a binary search finds that front.
std::vector<std::vector<std::size_t>> pareto_fronts(std::span<const Objectives> points) {
  if (points.empty()) return {};
  require_dimensions(points, points.front().size());
  std::vector<std::size_t> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
    const auto comparison = points[a] <=> points[b];
    return std::is_eq(comparison) ? a < b : std::is_gt(comparison);
  });
  const auto same_point = [&](std::size_t a, std::size_t b) { return points[a] == points[b]; };
  order.erase(std::unique(order.begin(), order.end(), same_point), order.end());

  std::vector<std::vector<std::size_t>> fronts;
  for (const std::size_t index : order) {
    const auto beats_it = [&](std::size_t other) {
      return std::ranges::equal(points[other], points[index], std::greater_equal());
    };
    const auto home = std::ranges::partition_point(fronts, [&](const auto& front) {
      // With two objectives, the latest of a front is its best in the second.
      return points[index].size() <= 2 ? beats_it(front.back())
                                       : std::any_of(front.rbegin(), front.rend(), beats_it);
    });
    (home == fronts.end() ? fronts.emplace_back() : *home).push_back(index);
  }
  return fronts;
}

double hypervolume(std::span<const Objectives> points, const Objectives& reference) {
  require_dimensions(points, reference.size());
  std::vector<const Objectives*> inside;
  for (const Objectives& point : points) {
    if (std::ranges::equal(point, reference, std::greater())) inside.push_back(&point);
  }
  return reference.empty() ? 0 : volume_above(std::move(inside), reference, reference.size());
}

}  // namespace evocard::gp
