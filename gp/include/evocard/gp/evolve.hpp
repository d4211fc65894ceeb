#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "evocard/gp/breeding.hpp"
#include "evocard/gp/detail/objective.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/gp/problem.hpp"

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
  /// a league hides progress, which measuring these against fixed opponents shows.
  std::vector<Leader<G>> leaders;
  std::vector<G> first_population;
  std::vector<Individual<G>> population;  ///< The last, best first.
  std::vector<G> league;
  Settings settings;  ///< All that decided the result, as in settings.json.
};

namespace detail {
template <Genome G>
Result<G> run(const Objective<G>& objective, const Breeding<G>& breeding, const Options& options);
Result<RealVector> run(const Objective<RealVector>& objective, const Cmaes& cmaes,
                       const Options& options);
}  // namespace detail

/// Maximises the problem's fitness. One seed gives one result, at any number of threads or ranks,
/// and however often the run was stopped, resumed or extended.
/// Throws InputError for options or a folder that cannot be used, and Interrupted after Ctrl-C in
/// a run that has a folder.
template <Problem P>
Result<typename P::Genome> evolve(const P& problem, const Breeding<typename P::Genome>& breeding,
                                  const Options& options = {}) {
  return detail::run(detail::Objective<typename P::Genome>(problem), breeding, options);
}

template <Problem P>
  requires std::same_as<typename P::Genome, RealVector>
Result<RealVector> evolve(const P& problem, const Cmaes& cmaes, const Options& options = {}) {
  return detail::run(detail::Objective<RealVector>(problem), cmaes, options);
}

}  // namespace evocard::gp
