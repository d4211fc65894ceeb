#pragma once

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "evocard/gp/operators.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/gp/problem.hpp"

namespace evocard::gp {

template <Genome G>
struct Individual {
  G genome;
  double fitness = 0;
  Traits traits = {};
};

/// Picks `count` parents, as indices into `scores`.
using Selection = std::function<std::vector<std::size_t>(Random&, std::span<const double> scores,
                                                         std::size_t count)>;

/// Which two go on after a variation: the children, or the best two of parents and children.
enum class Keep { children, best_two };

/// An operator, and the chance that it is applied to a pair (if it takes two genomes) or to each
/// of the pair (if it takes one). An operator with a `name` is called by it in ancestries.
template <Genome G>
struct Variation {
  template <class Operator>
    requires std::invocable<const Operator&, Random&, G&> ||
                 std::invocable<const Operator&, Random&, G&, G&>
  Variation(double chance, Operator change, Keep survivors = Keep::children)
      : rate(chance), keep(survivors) {
    if constexpr (requires { Operator::name; }) name = Operator::name;
    if constexpr (std::invocable<const Operator&, Random&, G&>) {
      change_one = std::move(change);
    } else {
      change_two = std::move(change);
    }
  }

  double rate;
  Keep keep;
  std::string name = "variation";
  std::function<void(Random&, G&)> change_one;
  std::function<void(Random&, G&, G&)> change_two;
};

/// What scoring remembers of earlier generations. It is part of the checkpoint.
using Archive = std::vector<Traits>;

/// A score for each individual, which selection and elitism then use in place of fitness.
template <Genome G>
using Scoring =
    std::function<std::vector<double>(Random&, std::span<const Individual<G>>, Archive&)>;

/// Novelty search: an individual scores the mean distance from its traits to the nearest others in
/// the population and the archive.
struct Novelty {
  int neighbours = 10;
  int archived_per_generation = 4;  ///< The most novel.
  int archive_limit = 1000;         ///< Beyond it, a newcomer replaces a random entry.
  double fitness_weight = 0;        ///< Adds so much of the fitness to the score.

  std::vector<double> of_traits(Random& random, std::span<const Traits> traits,
                                Archive& archive) const;

  template <Genome G>
  std::vector<double> operator()(Random& random, std::span<const Individual<G>> population,
                                 Archive& archive) const {
    std::vector<Traits> traits;
    traits.reserve(population.size());
    for (const Individual<G>& individual : population) traits.push_back(individual.traits);
    std::vector<double> scores = of_traits(random, traits, archive);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      scores[i] += fitness_weight * population[i].fitness;
    }
    return scores;
  }
};

/// A genetic algorithm. The elites go on unchanged; the rest of a generation are pairs of selected
/// parents that have passed through each variation in turn.
template <Genome G>
struct Breeding {
  Selection select = Tournament{};
  std::vector<Variation<G>> variations = {};  ///< At most 32.
  int elites = 1;
  Scoring<G> score = {};
  std::vector<G> start = {};  ///< Members of the first population; `create` makes the rest.
  Settings settings = {};     ///< Joins Options::settings.
};

/// The covariance matrix adaptation evolution strategy, for real vectors.
struct Cmaes {
  /// The first standard deviation: a share of each interval or, without bounds, a distance.
  double step = 0.3;
  Bounds bounds = {};
  RealVector start = {};  ///< The first mean. If empty, `create` makes it.
};

}  // namespace evocard::gp
