#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "evocard/gp/breeding.hpp"
#include "evocard/gp/result.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::gp {

/// A sample of the choices that a policy makes: a row for each alternative, grouped by decision.
struct Decisions {
  Columns columns;
  std::span<const std::size_t> ends;  ///< The row after each decision's last.
};

/// Operators for trees that rank alternatives. They see a tree as a sum of weighted terms, each of
/// which is any tree, and they rescale the sum freely, since that does not change a ranking.
///
/// Noisy trials cannot find twenty good weights one at a time. These operators move all the weights
/// at once and average them between parents, which cancels the noise. Steps are measured by a
/// term's spread within the sample's decisions, so variables of any scale fare alike.
class WeightedTerms {
 public:
  /// The sample's data must outlive it. Throws InputError unless the trees are numbers.
  WeightedTerms(PrimitiveSet primitives, Decisions sample, TreeLimits limits = {});

  [[nodiscard]] Tree random_sum(Random& random) const;

  /// Both become blends of the two. A term that only one has passes on by chance.
  void blend(Random& random, Tree& a, Tree& b) const;
  void shake_weights(Random& random, Tree& tree) const;
  void add_term(Random& random, Tree& tree) const;
  void drop_term(Random& random, Tree& tree) const;
  /// The mean of one or more trees, as far as the limits allow.
  [[nodiscard]] Tree average(std::span<const Tree> trees) const;

  /// These operators at high rates, and those of `tree_breeding` at low ones. It refers to this
  /// object.
  [[nodiscard]] Breeding<Tree> breeding() const&;
  void breeding() const&& = delete;

  /// Each survivor of a noisy run carries the noise of its last mutation, which their mean cancels.
  /// This makes the mean of the hall of fame and of the population's best third the result's best,
  /// unless fresh trials put it more than two standard errors behind. It counts those trials.
  void average_survivors(const std::function<double(const Tree&, const Trial<Tree>&)>& trial,
                         const Options& options, Result<Tree>& result) const;

 private:
  struct Term {
    Tree tree;
    double weight;
    double spread;  ///< How far it typically differs between the alternatives of one decision.

    [[nodiscard]] double influence() const { return std::abs(weight) * spread; }
  };
  using Terms = std::vector<Term>;

  [[nodiscard]] Tree any_variable(Random& random) const;
  [[nodiscard]] double spread(const Tree& tree) const;
  void add(Terms& terms, Tree tree, double weight) const;
  /// Like terms are merged, idle ones dropped, and the rest scaled to a fixed total influence.
  [[nodiscard]] Terms terms_of(const Tree& tree) const;
  /// Writes the terms as a sum, the most influential first, as far as the limits allow.
  void rebuild(Terms terms, Tree& tree) const;

  PrimitiveSet primitives_;
  Decisions sample_;
  TreeLimits limits_;
  std::vector<double> variable_spreads_;
};

}  // namespace evocard::gp
