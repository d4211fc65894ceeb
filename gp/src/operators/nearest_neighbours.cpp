#include "operators/nearest_neighbours.hpp"

#include <algorithm>
#include <cmath>

#include "evocard/support/error.hpp"

namespace evocard::gp {
namespace {

constexpr std::size_t points_in_a_leaf = 8;

}  // namespace

struct NearestNeighbours::Query {
  const Traits& own;
  std::size_t count;
  std::vector<double> nearest = {};

  [[nodiscard]] bool excludes(double squared_distance) const {
    return nearest.size() == count && squared_distance >= nearest.back();
  }

  void consider(const Traits& other) {
    double distance = 0;
    for (std::size_t i = 0; i < own.size(); ++i)
      distance += (own[i] - other[i]) * (own[i] - other[i]);
    if (&other == &own || excludes(distance)) return;
    if (nearest.size() == count) nearest.pop_back();
    nearest.insert(std::ranges::upper_bound(nearest, distance), distance);
  }
};

NearestNeighbours::NearestNeighbours(std::vector<const Traits*> points)
    : points_(std::move(points)), axes_(points_.size()) {
  for (const Traits* point : points_) {
    if (point->size() != points_.front()->size())
      throw InputError("novelty needs traits that are all of one length");
    if (!std::ranges::all_of(*point, [](double value) { return std::isfinite(value); }))
      throw InputError("novelty needs traits that are finite numbers");
  }
  split(0, points_.size());
}

void NearestNeighbours::split(std::size_t begin, std::size_t end) {
  if (end - begin <= points_in_a_leaf || points_[begin]->empty()) return;
  const auto range = std::span(points_).subspan(begin, end - begin);
  const auto along = [](std::size_t axis) {
    return [axis](const Traits* point) { return (*point)[axis]; };
  };
  const std::size_t middle = (begin + end) / 2;
  double widest = 0;
  for (std::size_t axis = 0; axis < range.front()->size(); ++axis) {
    const auto [low, high] = std::ranges::minmax(range, {}, along(axis));
    if ((*high)[axis] - (*low)[axis] <= widest) continue;
    widest = (*high)[axis] - (*low)[axis];
    axes_[middle] = axis;
  }
  std::ranges::nth_element(range, range.begin() + (middle - begin), {}, along(axes_[middle]));
  split(begin, middle);
  split(middle + 1, end);
}

void NearestNeighbours::search(std::size_t begin, std::size_t end, Query& query) const {
  if (end - begin <= points_in_a_leaf || query.own.empty()) {
    for (std::size_t i = begin; i < end; ++i) query.consider(*points_[i]);
    return;
  }
  const std::size_t middle = (begin + end) / 2;
  const double offset = query.own[axes_[middle]] - (*points_[middle])[axes_[middle]];
  std::pair own_side(begin, middle);
  std::pair far_side(middle + 1, end);
  if (offset > 0) std::swap(own_side, far_side);
  query.consider(*points_[middle]);
  search(own_side.first, own_side.second, query);
  if (!query.excludes(offset * offset)) search(far_side.first, far_side.second, query);
}

std::vector<double> NearestNeighbours::squared_distances(const Traits& own,
                                                         std::size_t count) const {
  Query query{own, count};
  search(0, points_.size(), query);
  return std::move(query.nearest);
}

}  // namespace evocard::gp
