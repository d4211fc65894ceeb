#pragma once

#include <functional>
#include <span>
#include <vector>

#include "evocard/gp/novelty.hpp"
#include "evocard/gp/operators.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/gp/variation.hpp"

namespace evocard::gp {

/// A score for each individual, which selection and elitism then use in place of fitness.
template <Genome G>
using Scoring =
    std::function<std::vector<double>(Random&, std::span<const Individual<G>>, Archive&)>;

/// The island model. The population is split evenly, and each island breeds by itself and has its
/// own elites. The islands form a ring, and at intervals copies of each one's best replace the
/// worst of the next.
struct Islands {
  int count = 1;
  int interval = 10;  ///< In generations.
  int migrants = 2;
};

/// A generational genetic algorithm. The elites go on unchanged; the rest of a generation are pairs
/// of selected parents that have passed through each variation in turn.
template <Genome G>
struct Breeding {
  Selection select = Tournament{};
  Variations<G> variations = {};
  int elites = 1;
  Scoring<G> score = {};
  std::vector<G> start = {};  ///< Members of the first population; `create` makes the rest.
  Settings settings = {};     ///< Joins Options::settings.
  Islands islands = {};
};

}  // namespace evocard::gp
