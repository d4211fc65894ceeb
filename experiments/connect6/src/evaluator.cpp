#include "evocard/connect6/evaluator.hpp"

#include <cmath>

namespace evocard::connect6 {
namespace {

Value whole(double weight) { return static_cast<Value>(std::lround(weight)); }

Value with_formula(Value sum, float formula) {
  const double extra = Weights::tree_unit * formula;
  return whole(std::clamp<double>(sum + extra, -largest_evaluation, largest_evaluation));
}

}  // namespace

Evaluator::Evaluator(const Weights& weights) : weights_(weights) {
  std::ranges::transform(weights.mover, mover_worth_.begin(), whole);
  std::ranges::transform(weights.waiter, waiter_worth_.begin(), whole);
}

Value Evaluator::weigh(const ShapeCounts& mover, const ShapeCounts& waiter) const {
  Value sum = 0;
  for (int shape = 0; shape < shape_count; ++shape) {
    sum += mover[shape] * mover_worth_[shape] - waiter[shape] * waiter_worth_[shape];
  }
  return sum;
}

Evaluator::Gains Evaluator::gains_on(Line of_mover, Bits cells) const {
  const Line of_waiter{.own = cells & ~of_mover.usable, .usable = cells & ~of_mover.own};
  // After the turn the sides have changed roles.
  const Value reply_before = weigh(count_shapes(of_waiter), count_shapes(of_mover));
  Gains gains{};
  for_each_bit(of_mover.empty(), [&](int cell) {
    gains[cell] = reply_before - weigh(count_shapes(of_waiter.blocked_at(bit(cell))),
                                       count_shapes(of_mover.with(bit(cell))));
  });
  return gains;
}

Value Evaluator::weigh(const Features& features) const {
  ShapeCounts mover{};
  ShapeCounts waiter{};
  std::copy_n(features.begin(), quiet_shape_count, mover.begin());
  std::copy_n(features.begin() + quiet_shape_count, shape_count, waiter.begin());
  return whole(weights_.tempo) + weigh(mover, waiter);
}

Value Evaluator::evaluate(const Board& board) {
  if (weights_.tree.empty()) return weigh(features_.count_windows(board));
  const Features features = features_.count(board);
  return with_formula(weigh(features), gp::evaluate(tree_primitives(), weights_.tree, features));
}

void Evaluator::reorder(const Board& board, std::span<ScoredMove> moves) {
  if (weights_.tree.empty() || moves.size() < 2) return;
  const std::size_t stride = (moves.size() + 7) / 8 * 8;
  columns_.resize(stride * feature_count);
  formula_values_.resize(moves.size());
  for (std::size_t row = 0; row < moves.size(); ++row) {
    const Features features = features_.count(board.after(moves[row].move));
    moves[row].score = weigh(features);
    for (int feature = 0; feature < feature_count; ++feature)
      columns_[feature * stride + row] = features[feature];
  }
  gp::evaluate(tree_primitives(), weights_.tree, {columns_.data(), stride}, formula_values_);
  for (std::size_t row = 0; row < moves.size(); ++row)
    moves[row].score = -with_formula(moves[row].score, formula_values_[row]);
  std::sort(moves.begin(), moves.end());
}

}  // namespace evocard::connect6
