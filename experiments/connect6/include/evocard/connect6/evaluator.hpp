#pragma once

#include <span>
#include <vector>

#include "evocard/connect6/features.hpp"
#include "evocard/connect6/line_memo.hpp"
#include "evocard/connect6/ranking.hpp"
#include "evocard/connect6/weights.hpp"

namespace evocard::connect6 {

/// From the side to move.
using Value = int;

/// No evaluation goes beyond this; wins and losses do.
constexpr Value largest_evaluation = 100'000'000;

/// Values positions and ranks empty points, both from the counts of shapes.
class Evaluator {
 public:
  using Gains = std::array<Value, board_size>;

  explicit Evaluator(const Weights& weights);

  Value evaluate(const Board& board);

  /// Sorts moves whose scores are their gains by the whole value of the position that they leave.
  void reorder(const Board& board, std::span<ScoredMove> moves);

  /// For each empty cell, how much better the side to move stands after the turn for a stone
  /// there: what it builds and what it spoils. The result is good until the next call.
  const Gains& gains(Line of_mover, Bits cells) {
    return memo_.get(of_mover, cells, [&] { return gains_on(of_mover, cells); });
  }

 private:
  using Worth = std::array<Value, shape_count>;

  [[nodiscard]] Gains gains_on(Line of_mover, Bits cells) const;
  [[nodiscard]] Value weigh(const ShapeCounts& mover, const ShapeCounts& waiter) const;
  [[nodiscard]] Value weigh(const Features& features) const;

  Weights weights_;
  /// The weights as whole numbers, so that sums do not depend on their order.
  Worth mover_worth_{};
  Worth waiter_worth_{};
  LineMemo<Gains> memo_;
  FeatureCounter features_;
  std::vector<float> columns_;
  std::vector<float> formula_values_;
};

}  // namespace evocard::connect6
