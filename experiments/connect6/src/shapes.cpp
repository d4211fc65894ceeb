#include "evocard/connect6/shapes.hpp"

namespace evocard::connect6 {
namespace {

constexpr Bits eight_cells = 0b1111'1111;
constexpr Bits inner_six = 0b0111'1110;

/// The most stones that `view` can cost the defender when its inner six first hold four stones.
constexpr int stops_of(Line view) {
  if (std::popcount(view.own & inner_six) >= 4) return std::min(threats_on(view), 2);
  int stops = 1;
  for (Bits left = view.empty() & inner_six; left != 0 && stops == 1; left &= left - 1) {
    stops = stops_of(view.with(left & -left));
  }
  return stops;
}

/// Shape::index by [left end usable + 2 * right end usable][own stones of the eight cells].
const auto shape_table = [] {
  std::array<std::array<std::uint8_t, eight_cells + 1>, 4> table{};
  for (Bits ends = 0; ends < table.size(); ++ends) {
    const Bits usable = inner_six | (ends & 1) | (ends & 2) << 6;
    for (Bits own = 0; own <= eight_cells; ++own) {
      // A finished six counts as a five. No search evaluates a game that is over.
      const int needs = std::clamp(winning_length - std::popcount(own & inner_six), 1, 5);
      table[ends][own] = Shape{needs, stops_of({own & usable, usable})}.index();
    }
  }
  return table;
}();

int shape_at(Line line, int start) {
  const Bits own = (line.own << 1 >> start) & eight_cells;
  const Bits usable = line.usable << 1 >> start;
  return shape_table[(usable & 1) | (usable >> 6 & 2)][own];
}

}  // namespace

ShapeCounts count_shapes(Line line) {
  ShapeCounts counts{};
  for_each_bit(windows_of(line).ones, [&](int start) { ++counts[shape_at(line, start)]; });
  return counts;
}

int best_shape(Line line, Bits windows) {
  int best = 0;
  for_each_bit(windows, [&](int start) { best = std::max(best, shape_at(line, start)); });
  return best;
}

}  // namespace evocard::connect6
