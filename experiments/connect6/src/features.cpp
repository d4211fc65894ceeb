#include "evocard/connect6/features.hpp"

#include <fmt/core.h>

namespace evocard::connect6 {
namespace {

/// By Shape::index.
constexpr std::array<std::uint8_t, shape_count> prospect_of_shape{0, 0, 0, 1, 2, 3, 4, 4, 4, 4};

}  // namespace

std::vector<std::string> feature_names() {
  std::vector<std::string> names;
  names.reserve(feature_count);
  for (int shape = 0; shape < quiet_shape_count; ++shape)
    names.push_back(fmt::format("mover_{}", shape_names[shape]));
  for (const std::string_view shape : shape_names) names.push_back(fmt::format("waiter_{}", shape));
  for (const char* side : {"mover", "waiter"}) {
    for (int shape = 0; shape < quiet_shape_count; ++shape)
      names.push_back(fmt::format("{}_{}_lines", side, shape_names[shape]));
    for (int best = 0; best < prospect_count; ++best) {
      for (int second = 0; second <= best; ++second) {
        names.push_back(
            fmt::format("{}_fork_{}_{}", side, prospect_names[best], prospect_names[second]));
      }
    }
  }
  return names;
}

FeatureCounter::LineSummary FeatureCounter::summarise(Line line) {
  const Bits windows = windows_of(line).ones;
  LineSummary summary{.windows = count_shapes(line),
                      .best_shape = best_shape(line, windows),
                      .has_prospect = 0,
                      .prospects = {}};
  for_each_bit(cells_of(windows) & line.empty(), [&](int cell) {
    summary.prospects[cell] =
        prospect_of_shape[best_shape(line.with(bit(cell)), windows & windows_through(cell))];
    if (summary.prospects[cell] > 0) summary.has_prospect |= bit(cell);
  });
  return summary;
}

void FeatureCounter::count_lines_and_forks(const Board& board, Colour colour, float* counts) {
  std::array<std::uint8_t, point_count> best{};
  std::array<std::uint8_t, point_count> second{};
  std::array<Point, point_count + 1> forks;
  int fork_count = 0;
  board.for_each_line_with(1, colour, [&](int index) {
    const LineSummary& summary = summary_of(board.line(index, colour));
    if (summary.best_shape < quiet_shape_count) ++counts[summary.best_shape];
    const LinePath path = geometry.paths[index];
    for_each_bit(summary.has_prospect, [&](int cell) {
      const Point point = path.point(cell);
      const std::uint8_t prospect = summary.prospects[cell];
      // A branch here would be mispredicted half of the time.
      forks[fork_count] = point;
      fork_count += int{best[point] != 0} & int{second[point] == 0};
      second[point] = std::max(second[point], std::min(best[point], prospect));
      best[point] = std::max(best[point], prospect);
    });
  });
  for (int fork = 0; fork < fork_count; ++fork) {
    const Point point = forks[fork];
    ++counts[quiet_shape_count + best[point] * (best[point] - 1) / 2 + second[point] - 1];
  }
}

Features FeatureCounter::count_windows(const Board& board) {
  const auto windows_of_side = [&](Colour colour) {
    ShapeCounts counts{};
    board.for_each_line_with(1, colour, [&](int index) {
      const LineSummary& summary = summary_of(board.line(index, colour));
      for (int shape = 0; shape < shape_count; ++shape) counts[shape] += summary.windows[shape];
    });
    return counts;
  };
  Features features{};
  std::copy_n(windows_of_side(board.to_move()).begin(), quiet_shape_count, features.begin());
  std::ranges::copy(windows_of_side(other(board.to_move())), features.begin() + quiet_shape_count);
  return features;
}

Features FeatureCounter::count(const Board& board) {
  Features features = count_windows(board);
  float* const of_mover = &features[window_feature_count];
  count_lines_and_forks(board, board.to_move(), of_mover);
  count_lines_and_forks(board, other(board.to_move()),
                        of_mover + quiet_shape_count + fork_kind_count);
  return features;
}

}  // namespace evocard::connect6
