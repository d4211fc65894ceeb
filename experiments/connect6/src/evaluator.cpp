#include "evocard/connect6/evaluator.hpp"

#include <cmath>

namespace evocard::connect6 {
namespace {

Value whole(double weight) { return static_cast<Value>(std::lround(weight)); }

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

Evaluator::LineSummary Evaluator::summarise(Line of_mover, Bits cells) const {
  const Line of_waiter{.own = cells & ~of_mover.usable, .usable = cells & ~of_mover.own};
  LineSummary summary{
      .mover = count_shapes(of_mover), .waiter = count_shapes(of_waiter), .gains = {}};
  // After the turn the sides have changed roles.
  const Value reply_before = weigh(summary.waiter, summary.mover);
  for_each_bit(of_mover.empty(), [&](int cell) {
    summary.gains[cell] = reply_before - weigh(count_shapes(of_waiter.blocked_at(bit(cell))),
                                               count_shapes(of_mover.with(bit(cell))));
  });
  return summary;
}

Value Evaluator::evaluate(const Board& board) {
  ShapeCounts mover{};
  ShapeCounts waiter{};
  for (int index = 0; index < line_count; ++index) {
    const Line line = board.line(index, board.to_move());
    if (line.empty() == geometry.paths[index].cells) continue;
    const LineSummary& summary = summary_of(line, geometry.paths[index].cells);
    for (int shape = 0; shape < shape_count; ++shape) {
      mover[shape] += summary.mover[shape];
      waiter[shape] += summary.waiter[shape];
    }
  }
  const Value sum = whole(weights_.tempo) + weigh(mover, waiter);
  if (weights_.tree.empty()) return sum;

  std::array<float, quiet_shape_count + shape_count> counts{};
  std::ranges::copy(waiter, std::copy_n(mover.begin(), quiet_shape_count, counts.begin()));
  const double extra = Weights::tree_unit * gp::evaluate(tree_primitives(), weights_.tree, counts);
  return whole(std::clamp<double>(sum + extra, -largest_evaluation, largest_evaluation));
}

}  // namespace evocard::connect6
