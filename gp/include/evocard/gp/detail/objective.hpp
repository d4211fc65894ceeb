#pragma once

#include <functional>

#include "evocard/gp/problem.hpp"

namespace evocard::gp::detail {

inline Outcome as_outcome(double fitness) { return {fitness}; }
inline Outcome as_outcome(Outcome outcome) { return outcome; }

/// A problem without its type, so that the loop is compiled once, in the library. What the problem
/// lacks is empty.
template <Genome G>
struct Objective {
  template <Problem P>
  explicit Objective(const P& problem)
      : create([&](Random& random) { return problem.create(random); }) {
    if constexpr (HasTrials<P>) {
      trial = [&](const G& genome, const Trial<G>& which) { return problem.trial(genome, which); };
    } else {
      fitness = [&](const G& genome) { return as_outcome(problem.fitness(genome)); };
    }
    if constexpr (requires(const G& genome) { problem.simplified(genome); }) {
      simplified = [&](const G& genome) { return problem.simplified(genome); };
    }
    if constexpr (requires(const G& genome) { problem.behaviour(genome); }) {
      behaviour = [&](const G& genome) {
        const auto choices = problem.behaviour(genome);
        return Behaviour(choices.begin(), choices.end());
      };
    }
  }

  std::function<G(Random&)> create;
  std::function<Outcome(const G&)> fitness;
  std::function<double(const G&, const Trial<G>&)> trial;
  std::function<G(const G&)> simplified;
  std::function<Behaviour(const G&)> behaviour;
};

}  // namespace evocard::gp::detail
