#pragma once

#include <array>
#include <vector>

#include "evocard/cardplay/deck_space.hpp"
#include "evocard/gp/linear_surrogate.hpp"

namespace evocard::cardplay {

/// A deck as the surrogate sees it. Each card has a weight of its own. Totals over kinds of card
/// let one card's evidence speak for its like, and their products stand for curves and synergies.
class DeckFeatures {
 public:
  DeckFeatures(const DeckSpace& space, const cardsim::CardPool& cards);

  [[nodiscard]] int count() const;
  void operator()(const gp::IntegerVector& genome, gp::Features& features) const;

 private:
  static constexpr int mixed_totals = 8;  ///< These come first, and every two have a product.
  static constexpr int total_count = 24;  ///< The rest have only their squares.
  using Totals = std::array<float, total_count>;

  /// By candidate, less the mean of all candidates.
  std::vector<Totals> shares_;
  std::vector<int> costs_;
};

}  // namespace evocard::cardplay
