#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string_view>

#include "evocard/gp/detail/genome_bytes.hpp"
#include "evocard/gp/problem.hpp"

namespace evocard::gp::detail {

/// A problem without its type, so that the loop is compiled once for each genome. What the problem
/// lacks is empty.
template <Genome G>
struct ProblemFunctions {
  template <Problem P>
  explicit ProblemFunctions(const P& problem)
      : create([&](Random& random) { return problem.create(random); }) {
    if constexpr (HasTrials<P>) {
      trial = [&](const G& genome, const Trial<G>& which) {
        return as_outcome(problem.trial(genome, which));
      };
      trial_is_a_number = requires(const G& genome, const Trial<G>& which) {
        { problem.trial(genome, which) } -> std::convertible_to<double>;
      };
    } else {
      fitness = [&](const G& genome) { return as_outcome(problem.fitness(genome)); };
    }
    if constexpr (requires(const G& genome) { problem.improved(genome); }) {
      improved = [&](const G& genome) { return problem.improved(genome); };
    }
    if constexpr (requires(const G& genome) { problem.simplified(genome); }) {
      simplified = [&](const G& genome) { return problem.simplified(genome); };
    }
    if constexpr (HasTrials<P> && requires(const G& genome) { problem.behaviour(genome); }) {
      behaviour = [&](const G& genome) {
        const auto choices = problem.behaviour(genome);
        return Behaviour(choices.begin(), choices.end());
      };
    }
    if constexpr (requires { typename P::FormerGenome; }) {
      former_kind = kind_of<typename P::FormerGenome>;
      upgraded = [&](std::string_view bytes) {
        return problem.upgraded(genome_from_bytes<typename P::FormerGenome>(bytes));
      };
    }
  }

  std::function<G(Random&)> create;
  std::function<Outcome(const G&)> fitness;
  std::function<Outcome(const G&, const Trial<G>&)> trial;
  bool trial_is_a_number = false;
  std::function<G(const G&)> improved;
  std::function<G(const G&)> simplified;
  std::function<Behaviour(const G&)> behaviour;
  std::optional<GenomeKind> former_kind;
  std::function<G(std::string_view)> upgraded;
};

}  // namespace evocard::gp::detail
