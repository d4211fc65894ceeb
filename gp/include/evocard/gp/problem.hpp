#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "evocard/gp/genomes.hpp"

namespace evocard::gp {

/// Behaviour descriptors: numbers that say what an individual does, not how well. MAP-Elites and
/// novelty search compare individuals by them.
using Traits = std::vector<double>;

/// Several measures of merit, or one for each test case. Greater is better in each.
using Objectives = std::vector<double>;

/// All that an evaluation says of a genome. NaN counts as the worst value.
struct Outcome {
  /// The single number that the history, the target and the choice of the best go by.
  double fitness = 0;
  Traits traits = {};
  Objectives objectives = {};
  /// It rests on less than a full evaluation, so the individual cannot be reported as the best.
  bool provisional = false;

  bool operator==(const Outcome&) const = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(fitness, traits, objectives, provisional);
  }
};

inline Outcome as_outcome(double fitness) { return {fitness}; }
inline Outcome as_outcome(Outcome outcome) { return outcome; }
/// The fitness is the sum of the objectives.
Outcome as_outcome(std::span<const double> objectives);

/// One of the noisy measurements whose mean is a fitness, such as a seat-swapped pair of games.
/// All individuals of a generation meet the same trials.
template <Genome G>
struct Trial {
  /// From 0. Racing plays only the first few, so let neighbouring trials differ in kind.
  int index;
  Seed seed;
  /// The hall of fame: the bests of earlier generations, oldest first. Empty in the first
  /// generation.
  std::span<const G> league;
  /// Counts on through the run's evaluations, so that kinds of trial that are taken in rotation all
  /// come up, even if an evaluation has fewer trials than there are kinds.
  std::int64_t serial = index;
};

/// An individual's choices in a fixed set of test positions.
using Behaviour = std::vector<std::uint16_t>;

template <class P>
concept NamesItsGenome = Genome<typename P::Genome>;

template <class P>
concept CreatesGenomes = requires(const P& problem, Random& random) {
  { problem.create(random) } -> std::same_as<typename P::Genome>;
};

template <class Value>
concept FitnessValue = std::convertible_to<Value, double> || std::same_as<Value, Outcome> ||
                       std::convertible_to<Value, std::span<const double>>;

template <class P>
concept HasFitness = requires(const P& problem, const typename P::Genome& genome) {
  { problem.fitness(genome) } -> FitnessValue;
};

template <class P>
concept HasTrials = requires(const P& problem, const typename P::Genome& genome,
                             const Trial<typename P::Genome>& trial) {
  { problem.trial(genome, trial) } -> FitnessValue;
};

/// A problem has
///   using Genome = ...;
///   Genome create(Random&) const;
/// and one of these, which return a number, a vector or array of objectives, or an Outcome:
///   fitness(const Genome&) const;                      // always the same for one genome
///   trial(const Genome&, const Trial<Genome>&) const;  // noisy; the trials are averaged
/// Greater is better. It may also have
///   Genome improved(const Genome&) const;      // local search or repair, before each evaluation
///   Genome simplified(const Genome&) const;    // equal only for genomes with the same outcome
///   Behaviour behaviour(const Genome&) const;  // likewise; used with `trial`
/// and, so that runs which were saved with another type of genome can be resumed,
///   using FormerGenome = ...;
///   Genome upgraded(const FormerGenome&) const;
/// All but `create` are called from many threads at once.
template <class P>
concept Problem = NamesItsGenome<P> && CreatesGenomes<P> && (HasFitness<P> || HasTrials<P>);

}  // namespace evocard::gp
