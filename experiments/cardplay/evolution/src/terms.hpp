#pragma once

#include <cmath>
#include <vector>

#include "evocard/cardplay/probes.hpp"
#include "evocard/gp/breeding.hpp"

namespace evocard::cardplay {

/// Operators that see a policy as a sum of weighted terms, each of which is any tree.
///
/// Games measure a policy too noisily to find twenty good weights one at a time. These operators
/// move all the weights at once and average them between parents, which cancels the noise. Steps
/// are measured by a term's sway over the probe decisions, so features of any scale fare alike.
class TermOperators {
 public:
  /// The probes must outlive it.
  TermOperators(const Probes& probes, gp::TreeLimits limits);

  [[nodiscard]] gp::Tree random_sum(Random& random) const;

  /// Both become blends of the two. A term that only one has passes on by chance.
  void blend(Random& random, gp::Tree& a, gp::Tree& b) const;
  /// The mean of many policies, as far as the limits allow.
  [[nodiscard]] gp::Tree average(std::span<const gp::Tree> policies) const;
  void shake_weights(Random& random, gp::Tree& tree) const;
  void add_term(Random& random, gp::Tree& tree) const;
  void drop_term(Random& random, gp::Tree& tree) const;

 private:
  struct Term {
    gp::Tree tree;
    double weight;
    double sway;  ///< How far it typically differs between the moves of one decision.

    [[nodiscard]] double influence() const { return std::abs(weight) * sway; }
  };
  using Terms = std::vector<Term>;

  [[nodiscard]] double sway(const gp::Tree& tree) const;
  void add(Terms& terms, gp::Tree tree, double weight) const;
  void collect(const gp::Tree& tree, std::size_t root, double weight, Terms& terms) const;
  /// Like terms are merged, idle ones dropped, and the rest scaled to a fixed total influence.
  [[nodiscard]] Terms terms_of(const gp::Tree& tree) const;
  /// Writes the terms as a sum, the most influential first, as far as the limits allow.
  void rebuild(Terms terms, gp::Tree& tree) const;

  const Probes& probes_;
  gp::TreeLimits limits_;
  std::vector<double> feature_sways_;
};

}  // namespace evocard::cardplay
