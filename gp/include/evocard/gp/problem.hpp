#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "evocard/gp/genomes.hpp"

namespace evocard::gp {

/// Where an individual ended up, in terms of the problem's choosing. See Novelty.
using Traits = std::vector<double>;

/// What `fitness` returns instead of a number, if individuals are to be compared by their traits.
struct Outcome {
  double fitness = 0;
  Traits traits = {};
};

/// One of the noisy measurements whose mean is a fitness, such as a seat-swapped pair of games.
/// All individuals of a generation meet the same trials.
template <Genome G>
struct Trial {
  /// From 0. Racing plays only the first few, so let neighbouring trials differ in kind.
  int index;
  Seed seed;
  /// The bests of earlier generations, oldest first. Empty in the first generation.
  std::span<const G> league;
  /// Counts on through the run's evaluations, so that kinds of trial that are taken in rotation all
  /// come up, even if an evaluation has fewer trials than there are kinds.
  std::int64_t serial = index;
};

/// An individual's choices on a fixed set of probe decisions.
using Behaviour = std::vector<std::uint16_t>;

template <class P>
concept NamesItsGenome = Genome<typename P::Genome>;

template <class P>
concept CreatesGenomes = requires(const P& problem, Random& random) {
  { problem.create(random) } -> std::same_as<typename P::Genome>;
};

template <class Value>
concept FitnessValue = std::convertible_to<Value, double> || std::same_as<Value, Outcome>;

template <class P>
concept HasFitness = requires(const P& problem, const typename P::Genome& genome) {
  { problem.fitness(genome) } -> FitnessValue;
};

template <class P>
concept HasTrials = requires(const P& problem, const typename P::Genome& genome,
                             const Trial<typename P::Genome>& trial) {
  { problem.trial(genome, trial) } -> std::convertible_to<double>;
};

/// A problem has
///   using Genome = BitString, RealVector or Tree;
///   Genome create(Random&) const;
/// and one of
///   double fitness(const Genome&) const;                      // or Outcome; always the same
///   double trial(const Genome&, const Trial<Genome>&) const;  // noisy
/// Greater is better. To save evaluations it may also have
///   Genome simplified(const Genome&) const;    // equal for genomes that mean the same
///   Behaviour behaviour(const Genome&) const;  // used with `trial`
/// All but `create` are called from many threads at once.
template <class P>
concept Problem = NamesItsGenome<P> && CreatesGenomes<P> && (HasFitness<P> || HasTrials<P>);

}  // namespace evocard::gp
