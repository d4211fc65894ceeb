#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "evocard/gp/individual.hpp"
#include "evocard/gp/novelty.hpp"
#include "evocard/gp/options.hpp"

namespace evocard::gp {

template <Genome G>
struct Ancestor {
  G genome;
  double fitness = 0;
  int generation = 0;  ///< In which it was born.
  std::string origin;  ///< The variations that made it of the one before; empty for the first.
};

/// The best individual of one generation.
template <Genome G>
struct Leader {
  G genome;
  int generation = 0;
};

/// Adds the latest generation's leader, and thins the list to at most ten evenly spaced ones. The
/// spacing doubles as a run grows, so it does not depend on the length that was asked for.
template <class AnyLeader>
void keep_spaced(std::vector<AnyLeader>& leaders, AnyLeader latest) {
  constexpr unsigned most_kept = 10;
  const int spacing = static_cast<int>(std::bit_ceil((latest.generation - 1U) / most_kept + 1));
  leaders.push_back(std::move(latest));
  std::erase_if(leaders, [&](const AnyLeader& one) { return (one.generation - 1) % spacing != 0; });
}

template <Genome G>
struct Result {
  /// With an exact fitness, the best ever seen. With trials, the best of the last generation's
  /// leaders on fresh seeds. Parsimony counts in both choices.
  G best;
  double fitness = 0;  ///< Of `best`; never an estimate.
  int generations = 0;
  bool reached_target = false;
  /// Calls of the problem's `fitness` or `trial` since generation 1, validation included.
  std::int64_t evaluations = 0;
  std::vector<Generation> history;
  /// From the first population to `best`, by the parent that each child was copied from.
  std::vector<Ancestor<G>> ancestry;
  /// With trials, those of up to ten evenly spaced generations from the first on. A fitness against
  /// the hall of fame hides progress, which measuring these against fixed opponents shows.
  std::vector<Leader<G>> leaders;
  std::vector<G> first_population;
  std::vector<Individual<G>> population;  ///< The last, best first.
  std::vector<G> league;                  ///< The hall of fame.
  Settings settings;                      ///< All that decided the result, as in settings.json.
  // With trials, the fitness and objectives in these two are measured anew on fresh seeds.
  std::vector<Individual<G>> front;  ///< The last population's Pareto front, given objectives.
  std::vector<Elite<G>> archive;     ///< Of MAP-Elites, in the order of its cells.

  Archive scoring_archive;  ///< What `Breeding::score` remembered.
};

}  // namespace evocard::gp
