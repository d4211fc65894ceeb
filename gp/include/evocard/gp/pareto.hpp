#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "evocard/gp/individual.hpp"

/// Comparing points by several objectives. All must be finite, and greater is better. The functions
/// throw InputError if the points differ in their number of objectives.
namespace evocard::gp {

/// Whether `a` is nowhere worse than `b`, and somewhere better.
bool dominates(const Objectives& a, const Objectives& b);

/// Non-dominated sorting: the indices of the points that nothing dominates, then of those that only
/// these dominate, and so on. Each front is in falling lexicographic order. Of equal points, only
/// the first is in a front.
std::vector<std::vector<std::size_t>> pareto_fronts(std::span<const Objectives> points);

/// The volume that the points dominate and that dominates `reference`. It is exact, and with n
/// points and m objectives it takes about n^(m-1) steps, so it suits up to four objectives.
double hypervolume(std::span<const Objectives> points, const Objectives& reference);

template <Genome G>
std::vector<Objectives> objectives_of(std::span<const Individual<G>> individuals) {
  std::vector<Objectives> points;
  points.reserve(individuals.size());
  for (const Individual<G>& individual : individuals) points.push_back(individual.objectives);
  return points;
}

/// The individuals of the first front, or none if they have no objectives.
template <Genome G>
std::vector<Individual<G>> pareto_front(const std::vector<Individual<G>>& individuals) {
  if (individuals.empty() || individuals.front().objectives.empty()) return {};
  const auto fronts = pareto_fronts(objectives_of<G>(individuals));
  std::vector<Individual<G>> front;
  front.reserve(fronts.front().size());
  for (const std::size_t index : fronts.front()) front.push_back(individuals[index]);
  return front;
}

template <Genome G>
double hypervolume(const std::vector<Individual<G>>& individuals, const Objectives& reference) {
  return hypervolume(objectives_of<G>(individuals), reference);
}

}  // namespace evocard::gp
