#pragma once

#include <string>
#include <vector>

#include "evocard/connect6/board.hpp"

/// The rules by walking over cells, with no bit tricks, to check the engine against.
namespace evocard::connect6::naive {

/// Six cells without an opposing stone.
struct Window {
  /// With the cell at each end: 'x' is own, '.' empty, and '#' opposing or off the board.
  std::string cells;
  std::vector<Point> gaps;
};

inline std::vector<Window> windows(const Board& board, Colour colour, int least_stones) {
  constexpr int margin = 7;
  char grid[board_size + 2 * margin][board_size + 2 * margin];
  for (auto& row : grid) std::ranges::fill(row, '#');
  for (Point point = 0; point < point_count; ++point) {
    const auto stone = board.at(point);
    grid[margin + column_of(point)][margin + row_of(point)] = !stone             ? '.'
                                                              : *stone == colour ? 'x'
                                                                                 : '#';
  }
  constexpr int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  std::vector<Window> found;
  for (int point = 0; point < point_count; ++point) {
    const int x = margin + point % board_size;
    const int y = margin + point / board_size;
    for (const auto& step : steps) {
      int stones = 0;
      for (int i = 0; i < 6; ++i) {
        const char cell = grid[x + i * step[0]][y + i * step[1]];
        stones += cell == 'x' ? 1 : cell == '#' ? -6 : 0;
      }
      if (stones < least_stones) continue;
      Window& window = found.emplace_back();
      for (int i = -1; i <= 6; ++i) {
        window.cells += grid[x + i * step[0]][y + i * step[1]];
        if (i >= 0 && i < 6 && window.cells.back() == '.') {
          window.gaps.push_back(Point(point + i * point_at(step[0], step[1])));
        }
      }
    }
  }
  return found;
}

/// Every lone stone or pair, from the fours' own gaps, that blocks all of the other side's fours.
inline std::vector<Move> blocks(const Board& board) {
  const std::vector<Window> fours = windows(board, other(board.to_move()), 4);
  std::vector<Point> gaps;
  for (const Window& four : fours) gaps.insert(gaps.end(), four.gaps.begin(), four.gaps.end());
  std::ranges::sort(gaps);
  gaps.erase(std::unique(gaps.begin(), gaps.end()), gaps.end());
  std::vector<Move> found;
  for (const Point one : gaps) {
    for (const Point another : gaps) {
      const auto is_blocked = [&](const Window& four) {
        return std::ranges::count(four.gaps, one) + std::ranges::count(four.gaps, another) > 0;
      };
      if (one <= another && std::ranges::all_of(fours, is_blocked))
        found.emplace_back(one, another);
    }
  }
  return found;
}

}  // namespace evocard::connect6::naive
