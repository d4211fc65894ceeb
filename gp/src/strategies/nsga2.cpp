#include "evocard/gp/nsga2.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>

namespace evocard::gp::detail {
namespace {

/// The crowding distances of one front, kept up to date while points leave it.
class Crowding {
 public:
  Crowding(std::span<const Objectives> points, std::span<const std::size_t> front)
      : points_(points), front_(front), distances_(front.size()) {
    for (std::size_t objective = 0; objective < points[front.front()].size(); ++objective) {
      std::vector<double> values;
      values.reserve(front.size());
      for (const std::size_t point : front) values.push_back(points[point][objective]);
      const std::vector<std::size_t> order = best_first(values);
      const double range = values[order.front()] - values[order.back()];
      if (range == 0) continue;
      Chain& chain = chains_.emplace_back(Chain{objective, range, std::vector<Link>(front.size())});
      for (std::size_t i = 1; i < order.size(); ++i) {
        chain.links[order[i]].above = order[i - 1];
        chain.links[order[i - 1]].below = order[i];
      }
    }
    for (std::size_t member = 0; member < front.size(); ++member) measure(member);
  }

  void thin_to(std::size_t count) {
    while (by_distance_.size() > count) {
      const std::size_t leaving = by_distance_.extract(by_distance_.begin()).value().second;
      for (Chain& chain : chains_) {
        const auto [above, below] = chain.links[leaving];
        if (above != none) chain.links[above].below = below;
        if (below != none) chain.links[below].above = above;
      }
      for (const Chain& chain : chains_) {
        for (const std::size_t neighbour :
             {chain.links[leaving].above, chain.links[leaving].below}) {
          if (neighbour != none) measure(neighbour);
        }
      }
    }
  }

  /// Scores lie from `base` to half a point above it, so that fronts do not overlap.
  void append_survivors(double base, std::vector<Survivor>& survivors) const {
    for (const auto& [distance, member] : by_distance_) {
      survivors.push_back({front_[member], base + 0.5 - 0.5 / (1 + distance)});
    }
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;

  struct Link {
    std::size_t above = none;
    std::size_t below = none;
  };
  /// The remaining members in the order of one objective.
  struct Chain {
    std::size_t objective;
    double range;
    std::vector<Link> links;
  };

  void measure(std::size_t member) {
    double& distance = distances_[member];
    by_distance_.erase({distance, member});
    distance = 0;
    for (const auto& [objective, range, links] : chains_) {
      const auto [above, below] = links[member];
      distance +=
          above == none || below == none
              ? HUGE_VAL
              : (points_[front_[above]][objective] - points_[front_[below]][objective]) / range;
    }
    by_distance_.emplace(distance, member);
  }

  std::span<const Objectives> points_;
  std::span<const std::size_t> front_;
  std::vector<Chain> chains_;
  std::vector<double> distances_;
  std::set<std::pair<double, std::size_t>> by_distance_;
};

}  // namespace

std::vector<Survivor> nsga2_survivors(std::span<const Objectives> points, std::size_t count) {
  std::vector<Survivor> survivors;
  std::vector<bool> is_repeat(points.size(), true);
  double base = 0;
  for (const std::vector<std::size_t>& front : pareto_fronts(points)) {
    if (survivors.size() == count) return survivors;
    for (const std::size_t point : front) is_repeat[point] = false;
    Crowding crowding(points, front);
    crowding.thin_to(count - survivors.size());
    crowding.append_survivors(base--, survivors);
  }
  for (std::size_t point = 0; point < points.size() && survivors.size() < count; ++point) {
    if (is_repeat[point]) survivors.push_back({point, base});
  }
  return survivors;
}

std::vector<double> priorities_by_front(std::span<const Outcome> outcomes) {
  std::vector<Objectives> points;
  points.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) points.push_back(outcome.objectives);
  // Few trials give many ties, and a tie is no reason to stop playing.
  std::map<Objectives, double> of_point;
  for (int depth = 0; const std::vector<std::size_t>& front : pareto_fronts(points)) {
    for (const std::size_t point : front) of_point[points[point]] = depth == 0 ? HUGE_VAL : -depth;
    ++depth;
  }
  std::vector<double> priorities;
  priorities.reserve(points.size());
  for (const Objectives& point : points) priorities.push_back(of_point[point]);
  return priorities;
}

}  // namespace evocard::gp::detail
