#pragma once

#include <span>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/gp/problem.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::cardplay {

/// A fixed set of decisions from real games, with the features after each move worked out once.
/// Asking a policy about all of them costs less than one game.
class Probes {
 public:
  /// The decisions depend only on the cards, the decks and the count.
  Probes(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks, int count);

  /// The index of the move that the policy takes in each decision.
  [[nodiscard]] gp::Behaviour choices(const gp::Tree& policy) const;

  /// A row for each move of each decision, and a column for each feature.
  [[nodiscard]] gp::Columns columns() const { return {values_.data(), stride_}; }
  [[nodiscard]] std::size_t rows() const { return ends_.empty() ? 0 : ends_.back(); }
  /// The row after each decision's last.
  [[nodiscard]] std::span<const std::size_t> decision_ends() const { return ends_; }

 private:
  std::vector<float> values_;
  std::vector<std::size_t> ends_;
  std::size_t stride_ = 0;
};

}  // namespace evocard::cardplay
