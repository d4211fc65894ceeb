#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "evocard/gp/individual.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp {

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

/// Operators that children pass through in turn. There may be at most 32.
template <Genome G>
using Variations = std::vector<Variation<G>>;

/// Copies of parents, in pairs, on their way to being children.
template <Genome G>
class Offspring {
 public:
  Offspring() = default;
  /// `parents` are indices into `population`, which must not change while this lives.
  Offspring(std::span<const Individual<G>> population, std::vector<std::size_t> parents)
      : population_(population), parents_(std::move(parents)) {
    children_.reserve(parents_.size());
    for (const std::size_t parent : parents_) {
      if (parent >= population.size()) throw InputError("selection chose a parent that is absent");
      children_.push_back(population[parent]);
      children_.back().birth.variations = 0;
    }
  }

  [[nodiscard]] std::span<Individual<G>> children() { return children_; }

  /// Applies one of the variations, by its chance, to each child or pair.
  void vary(Random& random, const Variations<G>& variations, std::size_t which) {
    const Variation<G>& variation = variations[which];
    const std::size_t group = variation.change_one ? 1 : 2;
    std::array<G, 2> before{};
    for (std::size_t i = 0; i + group <= children_.size(); i += group) {
      if (!random.chance(variation.rate)) continue;
      for (std::size_t j = 0; j < group; ++j) before[j] = children_[i + j].genome;
      if (group == 1) {
        variation.change_one(random, children_[i].genome);
      } else {
        variation.change_two(random, children_[i].genome, children_[i + 1].genome);
      }
      for (std::size_t j = 0; j < group; ++j) {
        if (children_[i + j].genome == before[j]) continue;
        children_[i + j].evaluated = false;
        children_[i + j].birth.variations |= 1U << which;
      }
    }
  }

  /// Gives a place to a child of `source`, which may be this object.
  void replace(std::size_t place, Offspring& source, std::size_t child) {
    children_[place] = std::move(source.children_[child]);
    parents_[place] = source.parents_[child];
  }

  /// The first `count` children. One that differs from its parent is born in `generation`.
  std::vector<Individual<G>> finish(std::size_t count, int generation) && {
    children_.resize(count);
    std::vector<std::shared_ptr<const Parent<G>>> recorded(population_.size());
    for (std::size_t i = 0; i < count; ++i) {
      Birth<G>& birth = children_[i].birth;
      const Individual<G>& parent = population_[parents_[i]];
      if (birth.variations == 0) {
        birth.variations = parent.birth.variations;
        continue;
      }
      auto& record = recorded[parents_[i]];
      if (!record)
        record = std::make_shared<Parent<G>>(parent.genome, parent.fitness, parent.birth);
      birth.parent = record;
      birth.generation = generation;
    }
    return std::move(children_);
  }

 private:
  std::span<const Individual<G>> population_;
  std::vector<std::size_t> parents_;
  std::vector<Individual<G>> children_;
};

}  // namespace evocard::gp
