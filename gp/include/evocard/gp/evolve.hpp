#pragma once

#include <concepts>
#include <memory>

#include "evocard/gp/cmaes.hpp"
#include "evocard/gp/detail/run.hpp"
#include "evocard/gp/genetic_algorithm.hpp"
#include "evocard/gp/map_elites.hpp"
#include "evocard/gp/nsga2.hpp"
#include "evocard/gp/result.hpp"

namespace evocard::gp {

/// Breeding, Cmaes, Nsga2, MapElites, SurrogateMapElites, or a function from a Setup to a Strategy.
template <class Method, class G>
concept MethodFor = requires(const Method& method, const Setup<G>& setup) {
  { make_strategy(method, setup) } -> std::convertible_to<std::unique_ptr<Strategy<G>>>;
};

/// Maximises the problem's fitness: it asks the method's strategy for genomes, evaluates them on
/// all threads and ranks, and tells it the outcomes. One seed gives one result, at any number of
/// threads or ranks, and however often the run was stopped, resumed or extended.
/// Throws InputError for options or a folder that cannot be used, and Interrupted after Ctrl-C in
/// a run that has a folder.
template <Problem P, MethodFor<typename P::Genome> Method = Breeding<typename P::Genome>>
Result<typename P::Genome> evolve(const P& problem, const Method& method,
                                  const Options& options = {}) {
  using G = typename P::Genome;
  const detail::ProblemFunctions<G> functions(problem);
  detail::Run<G> run(functions, options,
                     [&](const Setup<G>& setup) { return make_strategy(method, setup); });
  return run.to_the_end();
}

/// The settings of the run with that genome which the folder is to resume; empty if there is none.
template <Genome G>
Settings saved_settings(const RunFolder& folder) {
  return folder.saved_settings(detail::checkpoint_format(detail::kind_of<G>));
}

}  // namespace evocard::gp
