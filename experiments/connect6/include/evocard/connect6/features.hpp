#pragma once

#include <string>
#include <vector>

#include "evocard/connect6/board.hpp"
#include "evocard/connect6/line_memo.hpp"
#include "evocard/connect6/shapes.hpp"

namespace evocard::connect6 {

/// What one more stone can make of a line, from the least to the most.
inline constexpr auto prospect_names =
    std::to_array<std::string_view>({"open_two", "closed_three", "open_three", "four"});
constexpr int prospect_count = prospect_names.size();
/// A fork is an empty point with a prospect on two lines. Its kind is its best two.
constexpr int fork_kind_count = prospect_count * (prospect_count + 1) / 2;

/// The windows of each shape come first, the mover's and then the waiter's. Then each side has its
/// lines, by their best shape, and its forks.
constexpr int window_feature_count = quiet_shape_count + shape_count;
constexpr int feature_count = window_feature_count + 2 * (quiet_shape_count + fork_kind_count);
using Features = std::array<float, feature_count>;

/// In the order of Features.
std::vector<std::string> feature_names();

/// Counts what an evaluation reads of a position.
class FeatureCounter {
 public:
  Features count(const Board& board);
  /// Leaves the lines and the forks at zero.
  Features count_windows(const Board& board);

 private:
  struct LineSummary {
    ShapeCounts windows;
    int best_shape;
    Bits has_prospect;
    /// Counted from 1.
    std::array<std::uint8_t, board_size> prospects;
  };

  static LineSummary summarise(Line line);
  const LineSummary& summary_of(Line line) {
    return memo_.get(line, 1, [&] { return summarise(line); });
  }
  void count_lines_and_forks(const Board& board, Colour colour, float* counts);

  LineMemo<LineSummary> memo_;
};

}  // namespace evocard::connect6
