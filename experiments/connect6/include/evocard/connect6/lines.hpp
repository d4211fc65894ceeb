#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>

#include "evocard/connect6/move.hpp"

namespace evocard::connect6 {

/// One bit for each cell along a row, column or diagonal.
using Bits = std::uint32_t;

constexpr Bits bit(int cell) { return Bits{1} << cell; }

template <std::unsigned_integral Word>
constexpr void for_each_bit(Word bits, std::invocable<int> auto&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// Where the lines lie. The rows come first, so a row's number is its index.

constexpr int direction_count = 4;
constexpr int line_count = 2 * board_size + 2 * (2 * board_size - 1);

struct LinePath {
  Point start;
  std::int16_t step;
  Bits cells;

  [[nodiscard]] constexpr Point point(int cell) const { return Point(start + cell * step); }
};

/// A point as a cell of one of its four lines.
struct Crossing {
  std::uint8_t line;
  std::uint8_t cell;
};

struct Geometry {
  std::array<LinePath, line_count> paths;
  std::array<std::array<Crossing, direction_count>, point_count> crossings;
};

inline constexpr Geometry geometry = [] {
  constexpr std::array<std::array<int, 2>, direction_count> steps{
      {{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
  const auto inside = [](int x, int y) {
    return std::min(x, y) >= 0 && std::max(x, y) < board_size;
  };
  Geometry result{};
  std::uint8_t line = 0;
  for (int direction = 0; direction < direction_count; ++direction) {
    const auto [right, down] = steps[direction];
    for (Point start = 0; start < point_count; ++start) {
      int x = column_of(start);
      int y = row_of(start);
      if (inside(x - right, y - down)) continue;
      std::uint8_t cell = 0;
      for (; inside(x, y); x += right, y += down) {
        result.crossings[point_at(x, y)][direction] = {line, cell++};
      }
      result.paths[line++] = {start, point_at(right, down), bit(cell) - 1};
    }
  }
  return result;
}();

// What lies on a line. A window is six cells in a row that hold no opposing stone, so that they
// could still win. A set of windows has the bit of each one's first cell.

constexpr int winning_length = 6;

/// A line as one side sees it.
struct Line {
  Bits own;
  Bits usable;  ///< Own or empty.

  [[nodiscard]] constexpr Bits empty() const { return usable & ~own; }
  [[nodiscard]] constexpr Line with(Bits stones) const { return {own | stones, usable}; }
  [[nodiscard]] constexpr Line blocked_at(Bits stones) const { return {own, usable & ~stones}; }
};

/// The windows that hold at least one, two, three and four stones. A four is a threat: it wins
/// next turn.
struct Windows {
  Bits ones;
  Bits twos;
  Bits threes;
  Bits fours;
};

constexpr Bits runs_of_six(Bits cells) {
  const Bits threes = cells & cells >> 1 & cells >> 2;
  return threes & threes >> 3;
}

/// Counts the stones of every window at once, as two halves of three cells with a full adder each.
constexpr Windows windows_of(Line line) {
  const Bits own = line.own;
  const Bits odd = own ^ own >> 1 ^ own >> 2;
  const Bits pair = (own & own >> 1) | ((own | own >> 1) & own >> 2);
  const Bits any_odd = odd | odd >> 3;
  const Bits both_odd = odd & odd >> 3;
  const Bits any_pair = pair | pair >> 3;
  const Bits both_pairs = pair & pair >> 3;
  const Bits alive = runs_of_six(line.usable);
  return {.ones = alive & (any_odd | any_pair),
          .twos = alive & (any_pair | both_odd),
          .threes = alive & (both_pairs | (any_pair & any_odd)),
          .fours = alive & (both_pairs | (any_pair & both_odd))};
}

constexpr Bits cells_of(Bits windows) {
  const Bits threes = windows | windows << 1 | windows << 2;
  return threes | threes << 3;
}

constexpr Bits windows_through(int cell) { return cells_of(bit(cell)) >> (winning_length - 1); }

/// The fewest stones that spoil all of `windows`, or 3 if two will not do. Taking the last empty
/// cell of the first window left is optimal, as for any intervals.
constexpr int stones_to_spoil(Bits windows, Bits empty) {
  int stones = 0;
  for (; windows != 0 && stones < 3; ++stones) {
    const Bits gaps = cells_of(windows & -windows) & empty;
    if (gaps == 0) return 3;
    windows &= ~windows_through(31 - std::countl_zero(gaps));
  }
  return stones;
}

/// How many stones the other side must spend on this line at once.
constexpr int threats_on(Line line) {
  return stones_to_spoil(windows_of(line).fours, line.empty());
}

}  // namespace evocard::connect6
