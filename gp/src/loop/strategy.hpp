#pragma once

#include <memory>
#include <string>
#include <vector>

#include "loop/assessor.hpp"
#include "loop/state.hpp"

namespace evocard::gp {

/// How one generation leads to the next. All that a strategy remembers is in the State.
template <Genome G>
class Strategy {
 public:
  virtual ~Strategy() = default;

  [[nodiscard]] virtual Settings settings() const = 0;
  virtual std::vector<Member<G>> first(Random& random, State<G>& state) const = 0;
  virtual std::vector<Member<G>> next(Random& random, State<G>& state,
                                      const Assessor<G>& assessor) const = 0;

  /// What selection sees of the population, before parsimony.
  virtual std::vector<double> scores(Random& /*random*/, State<G>& state) const {
    std::vector<double> fitness;
    fitness.reserve(state.population.size());
    for (const Member<G>& member : state.population) fitness.push_back(member.fitness);
    return fitness;
  }

  /// Member::variations in words.
  [[nodiscard]] virtual std::string origin(std::uint32_t /*variations*/) const { return {}; }
};

template <Genome G>
std::unique_ptr<Strategy<G>> make_strategy(const detail::Objective<G>& objective,
                                           const Breeding<G>& breeding, const Options& options);

std::unique_ptr<Strategy<RealVector>> make_strategy(const detail::Objective<RealVector>& objective,
                                                    const Cmaes& cmaes, const Options& options);

}  // namespace evocard::gp
