#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "evocard/gp/genomes.hpp"

/// Selection, and variation of bit strings and real vectors. Operators take the generator first
/// and change genomes in place.
namespace evocard::gp {

/// The best of `size` drawn at random.
struct Tournament {
  int size = 3;
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// In proportion to the score, counted from the lowest if any is negative.
struct Roulette {
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// Linear in rank: the best is picked `pressure` (1 to 2) times as often as the median.
struct RankSelection {
  double pressure = 1.8;
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

/// Evenly among the best `share` of the population.
struct EliteSelection {
  double share = 0.5;
  std::vector<std::size_t> operator()(Random& random, std::span<const double> scores,
                                      std::size_t count) const;
};

template <class Type>
concept LinearGenome = std::same_as<Type, BitString> || std::same_as<Type, RealVector>;

/// Swaps the tails. The cut falls between genes of `gene_length` elements.
struct OnePointCrossover {
  static constexpr std::string_view name = "one-point crossover";
  std::size_t gene_length = 1;

  template <LinearGenome G>
  void operator()(Random& random, G& a, G& b) const {
    const std::size_t length = std::min(a.size(), b.size());
    if (length / gene_length < 2) return;
    const std::size_t cut = gene_length * (1 + random.below(length / gene_length - 1));
    std::swap_ranges(a.begin() + cut, a.begin() + length, b.begin() + cut);
  }
};

struct UniformCrossover {
  static constexpr std::string_view name = "uniform crossover";
  double swap_chance = 0.5;

  template <LinearGenome G>
  void operator()(Random& random, G& a, G& b) const {
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
      if (random.chance(swap_chance)) std::swap(a[i], b[i]);
    }
  }
};

/// Simulated binary crossover. The greater `eta`, the nearer children stay to their parents.
struct SbxCrossover {
  static constexpr std::string_view name = "SBX crossover";
  Bounds bounds = {};  ///< May be empty.
  double eta = 10;
  void operator()(Random& random, RealVector& a, RealVector& b) const;
};

struct BitMutation {
  static constexpr std::string_view name = "bit mutation";
  double chance_per_bit = 0.01;
  void operator()(Random& random, BitString& bits) const;
};

struct GaussianMutation {
  static constexpr std::string_view name = "Gaussian mutation";
  Bounds bounds = {};
  double deviation = 0.1;  ///< A share of each interval or, without bounds, a distance.
  double chance_per_gene = 1;
  void operator()(Random& random, RealVector& genes) const;
};

/// Reverses a random substring.
struct InversionMutation {
  static constexpr std::string_view name = "inversion";

  template <LinearGenome G>
  void operator()(Random& random, G& genes) const {
    if (genes.size() < 2) return;
    const std::size_t one = random.below(genes.size());
    const std::size_t other = (one + 1 + random.below(genes.size() - 1)) % genes.size();
    std::reverse(genes.begin() + std::min(one, other), genes.begin() + std::max(one, other) + 1);
  }
};

/// Replaces a pair by their XOR and their XNOR. These differ in every bit, so afterwards no locus
/// is all 0 or all 1 across the population.
struct LogicMutation {
  static constexpr std::string_view name = "logic mutation";
  void operator()(Random& random, BitString& a, BitString& b) const;
};

}  // namespace evocard::gp
