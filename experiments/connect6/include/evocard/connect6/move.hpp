#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace evocard::connect6 {

enum Colour : std::uint8_t { black, white };

constexpr Colour other(Colour colour) { return colour == black ? white : black; }
constexpr std::string_view name_of(Colour colour) { return colour == black ? "black" : "white"; }

/// 1 if the player won, a half if nobody did, and otherwise 0.
constexpr double points_of(Colour player, std::optional<Colour> winner) {
  return !winner ? 0.5 : *winner == player ? 1 : 0;
}

constexpr int board_size = 19;
constexpr int point_count = board_size * board_size;

/// A place on the board, counted row by row from AA.
using Point = std::int16_t;

constexpr Point point_at(int column, int row) { return Point(row * board_size + column); }
constexpr int column_of(Point point) { return point % board_size; }
constexpr int row_of(Point point) { return point / board_size; }
constexpr Point centre = point_at(board_size / 2, board_size / 2);

/// The stones of one turn, lower point first. A lone stone is its point twice.
struct Move {
  Point first = 0;
  Point second = 0;

  constexpr Move() = default;
  constexpr explicit Move(Point lone) : first(lone), second(lone) {}
  constexpr Move(Point one, Point another)
      : first(std::min(one, another)), second(std::max(one, another)) {}

  [[nodiscard]] constexpr bool is_lone() const { return first == second; }
  [[nodiscard]] constexpr bool has(Point point) const { return first == point || second == point; }
  auto operator<=>(const Move&) const = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(first, second);
  }
};

/// Reads "JJ", "JJJJ" or "KJIL", in either case. Throws InputError for anything else.
Move parse_move(std::string_view text);
std::string to_string(Move move);

/// The board's rotations and reflections are numbered from 0, which changes nothing.
constexpr int symmetry_count = 8;
Point transformed(Point point, int symmetry);
Move transformed(Move move, int symmetry);
int inverse_of(int symmetry);

}  // namespace evocard::connect6
