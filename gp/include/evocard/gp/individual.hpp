#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "evocard/gp/problem.hpp"

namespace evocard::gp {

template <Genome G>
struct Parent;

template <Genome G>
struct Birth {
  std::int32_t generation = 1;
  std::uint32_t variations = 0;  ///< A bit for each that made the individual of its parent.
  /// The individual that it began as a copy of. Lines of descent soon merge, so the ancestors of
  /// the living grow by about one a generation.
  std::shared_ptr<const Parent<G>> parent = {};
};

/// A link in a line of descent.
template <Genome G>
struct Parent {
  Parent(G its_genome, double its_fitness, Birth<G> its_birth)
      : genome(std::move(its_genome)), fitness(its_fitness), birth(std::move(its_birth)) {}
  Parent(const Parent&) = delete;
  Parent& operator=(const Parent&) = delete;

  /// A line may be too long to release by recursion.
  ~Parent() {
    for (auto next = std::move(birth.parent); next.use_count() == 1;) {
      next = std::shared_ptr(next->birth.parent);
    }
  }

  G genome;
  double fitness;
  Birth<G> birth;
};

template <Genome G>
struct Individual {
  G genome;
  double fitness = 0;
  Traits traits = {};
  Objectives objectives = {};
  bool evaluated = false;    ///< The three above are this genome's, not its parent's.
  bool provisional = false;  ///< See Outcome.
  Birth<G> birth = {};
};

/// The best individual found in one cell of an archive.
template <Genome G>
struct Elite : Individual<G> {
  std::vector<int> cell;  ///< Its place along each axis, from 0.
};

}  // namespace evocard::gp
