#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <ranges>
#include <string_view>
#include <utility>
#include <vector>

#include "evocard/gp/genomes.hpp"
#include "evocard/gp/selection.hpp"

/// Variation of linear genomes. Operators take the generator first and change genomes in place.
namespace evocard::gp {

/// A sequence of genes, such as a vector, an array or a string.
template <class G>
concept LinearGenome =
    std::ranges::random_access_range<G> && std::ranges::sized_range<G> && !std::same_as<G, Tree>;

/// One in which a gene may repeat, so that parents can exchange genes place by place.
template <class G>
concept PositionalGenome = LinearGenome<G> && !std::same_as<G, Permutation>;

namespace detail {
/// Two different places in a genome of at least two genes, the lower first.
std::pair<std::ptrdiff_t, std::ptrdiff_t> two_places(Random& random, std::size_t length);
}  // namespace detail

/// Swaps the tails. The cut falls between genes of `gene_length` elements.
struct OnePointCrossover {
  static constexpr std::string_view name = "one-point crossover";
  std::size_t gene_length = 1;

  template <PositionalGenome G>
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

  template <PositionalGenome G>
  void operator()(Random& random, G& a, G& b) const {
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
      if (random.chance(swap_chance)) std::iter_swap(a.begin() + i, b.begin() + i);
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

/// A Gaussian step of all genes, whose deviation is drawn anew each time, evenly in its logarithm.
/// Long steps find a peak and short ones climb it, so no schedule is needed.
struct MultiscaleMutation {
  static constexpr std::string_view name = "multiscale mutation";
  Bounds bounds = {};
  Interval deviation = {0.001, 1};
  /// Gives a factor for each gene's deviation. Without it, they are all 1.
  std::function<RealVector(const RealVector&)> units = {};
  void operator()(Random& random, RealVector& genes) const;
};

/// Deb's polynomial mutation. The greater `eta`, the smaller the steps.
struct PolynomialMutation {
  static constexpr std::string_view name = "polynomial mutation";
  Bounds bounds;
  double eta = 20;
  std::optional<double> chance_per_gene = {};  ///< By default, one gene of a genome on average.
  void operator()(Random& random, RealVector& genes) const;
};

/// Draws genes anew from their intervals, which suits integers that stand for categories.
struct ResetMutation {
  static constexpr std::string_view name = "reset mutation";
  IntegerBounds bounds;
  std::optional<double> chance_per_gene = {};  ///< By default, one gene of a genome on average.
  void operator()(Random& random, IntegerVector& genes) const;
};

/// Moves genes up or down by 1 to `largest_step`, which suits integers that are quantities.
struct CreepMutation {
  static constexpr std::string_view name = "creep mutation";
  IntegerBounds bounds;
  int largest_step = 1;
  std::optional<double> chance_per_gene = {};  ///< By default, one gene of a genome on average.
  void operator()(Random& random, IntegerVector& genes) const;
};

/// Reverses a random substring. On a tour, that is a 2-opt move.
struct InversionMutation {
  static constexpr std::string_view name = "inversion";

  template <LinearGenome G>
  void operator()(Random& random, G& genes) const {
    if (genes.size() < 2) return;
    const auto [first, last] = detail::two_places(random, genes.size());
    std::reverse(genes.begin() + first, genes.begin() + last + 1);
  }
};

/// Exchanges two genes.
struct SwapMutation {
  static constexpr std::string_view name = "swap mutation";

  template <LinearGenome G>
  void operator()(Random& random, G& genes) const {
    if (genes.size() < 2) return;
    const auto [first, last] = detail::two_places(random, genes.size());
    std::iter_swap(genes.begin() + first, genes.begin() + last);
  }
};

/// Takes a gene out and inserts it elsewhere.
struct ShiftMutation {
  static constexpr std::string_view name = "shift mutation";

  template <LinearGenome G>
  void operator()(Random& random, G& genes) const {
    if (genes.size() < 2) return;
    const auto [first, last] = detail::two_places(random, genes.size());
    const auto new_first = random.chance(0.5) ? first + 1 : last;
    std::rotate(genes.begin() + first, genes.begin() + new_first, genes.begin() + last + 1);
  }
};

// The crossovers of permutations throw InputError unless both parents are permutations of one
// length.

/// Order crossover (OX). A child keeps a segment of one parent, and gets the remaining elements in
/// the order in which they follow that segment's end in the other.
struct OrderCrossover {
  static constexpr std::string_view name = "order crossover";
  void operator()(Random& random, Permutation& a, Permutation& b) const;
  /// With the segment [first, end).
  static void cross(Permutation& a, Permutation& b, std::size_t first, std::size_t end);
};

/// Partially mapped crossover (PMX). The parents exchange a segment, and each element that this
/// displaces goes to where its replacement was.
struct PartiallyMappedCrossover {
  static constexpr std::string_view name = "partially mapped crossover";
  void operator()(Random& random, Permutation& a, Permutation& b) const;
  /// With the segment [first, end).
  static void cross(Permutation& a, Permutation& b, std::size_t first, std::size_t end);
};

/// Cycle crossover (CX). The parents exchange every second cycle, so each element of a child is
/// where it was in one of the parents.
struct CycleCrossover {
  static constexpr std::string_view name = "cycle crossover";
  void operator()(Random& random, Permutation& a, Permutation& b) const;
};

/// Replaces a pair by their XOR and their XNOR. These differ in every bit, so afterwards no locus
/// is all 0 or all 1 across the population.
struct LogicMutation {
  static constexpr std::string_view name = "logic mutation";
  void operator()(Random& random, BitString& a, BitString& b) const;
};

}  // namespace evocard::gp
