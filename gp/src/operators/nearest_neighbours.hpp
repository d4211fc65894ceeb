#pragma once

#include <span>
#include <vector>

#include "evocard/gp/problem.hpp"

namespace evocard::gp {

/// A k-d tree over points of one length, which must outlive it.
class NearestNeighbours {
 public:
  explicit NearestNeighbours(std::vector<const Traits*> points);

  /// The squared distances from `own` to the `count` nearest other points, in rising order.
  [[nodiscard]] std::vector<double> squared_distances(const Traits& own, std::size_t count) const;

 private:
  struct Query;

  void split(std::size_t begin, std::size_t end);
  void search(std::size_t begin, std::size_t end, Query& query) const;

  /// The middle point of each range divides it, along the axis at the same index.
  std::vector<const Traits*> points_;
  std::vector<std::size_t> axes_;
};

}  // namespace evocard::gp
