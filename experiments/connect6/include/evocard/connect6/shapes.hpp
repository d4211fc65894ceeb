#pragma once

#include <string_view>

#include "evocard/connect6/lines.hpp"

namespace evocard::connect6 {

/// What a window is worth. It is read from the "6-8 window": the six cells and one more at each
/// end.
struct Shape {
  /// The stones it needs to win: 1 to 5.
  int needs;
  /// The stones that the defender needs to stop it, once it has grown to a threat in the best way:
  /// 1 if it is closed, 2 if it is open.
  int stops;

  [[nodiscard]] constexpr int index() const { return 2 * (5 - needs) + stops - 1; }
};

/// In the order of Shape::index.
inline constexpr auto shape_names = std::to_array<std::string_view>(
    {"closed_one", "open_one", "closed_two", "open_two", "closed_three", "open_three",
     "closed_four", "open_four", "closed_five", "open_five"});
constexpr int shape_count = shape_names.size();
/// The shapes before this index are not yet threats.
constexpr int quiet_shape_count = Shape{.needs = 2, .stops = 1}.index();

using ShapeCounts = std::array<std::int16_t, shape_count>;

/// Slides the 6-8 window along the line, and counts the windows of each shape.
ShapeCounts count_shapes(Line line);

/// The greatest Shape::index among `windows`, each of which holds a stone.
int best_shape(Line line, Bits windows);

}  // namespace evocard::connect6
