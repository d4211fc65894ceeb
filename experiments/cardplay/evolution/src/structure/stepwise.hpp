#pragma once

#include <vector>

#include "fitting/learner.hpp"
#include "structure/regret.hpp"
#include "structure/subtrees.hpp"

namespace evocard::cardplay {

/// Stepwise regression on a round's evidence: it adds terms to a model and drops them, and moves
/// the other weights so that the scores change no more than they must.
class Stepwise {
 public:
  /// The evidence and the sample must be that model's, and outlive this.
  Stepwise(Model model, const Evidence& evidence, const RegretSample& sample);

  /// Adds the finalist with this index, perhaps in place of a term. It does nothing, and returns
  /// false, unless that still promises a gain after the changes made so far.
  bool add(const Subtree& finalist, std::size_t index, double node_price);
  /// What the weakest term gains for each of its nodes.
  [[nodiscard]] double least_merit() const;
  /// Drops the terms that do the least for each node, until the model has at most `max_nodes`, and
  /// no term does less than `node_price`. One term always stays.
  void prune(int max_nodes, double node_price = 0);

  /// With its most influential terms first.
  [[nodiscard]] Model model() const;

 private:
  /// The index of the weakest term, and its merit. The regression's estimates are checked against
  /// the sample, the lowest first, until one stands.
  [[nodiscard]] std::pair<std::size_t, double> weakest_term() const;
  [[nodiscard]] Model without(std::size_t term) const;
  void drop(std::size_t term);

  Model model_;
  const Evidence& evidence_;
  const RegretSample& sample_;
  std::vector<std::size_t> columns_;  ///< Of the evidence, one for each term.
};

}  // namespace evocard::cardplay
