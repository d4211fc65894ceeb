#pragma once

#include <span>
#include <vector>

#include "evocard/gp/individual.hpp"

namespace evocard::gp {

/// The traits that scoring remembers of earlier generations. It is part of the checkpoint.
using Archive = std::vector<Traits>;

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

}  // namespace evocard::gp
