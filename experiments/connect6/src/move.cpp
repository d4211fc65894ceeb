#include "evocard/connect6/move.hpp"

#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::connect6 {
namespace {

// A symmetry is a set of these, applied in this order.
constexpr int flip_columns = 1;
constexpr int flip_rows = 2;
constexpr int transpose = 4;

std::string letters_of(Point point) {
  return {static_cast<char>('A' + column_of(point)), static_cast<char>('A' + row_of(point))};
}

}  // namespace

Move parse_move(std::string_view text) {
  const std::string letters = upper_case(text);
  const auto on_board = [](char letter) { return letter >= 'A' && letter < 'A' + board_size; };
  if ((letters.size() != 2 && letters.size() != 4) || !std::ranges::all_of(letters, on_board)) {
    throw InputError("'{}' is not a move: a stone is two letters from A to S, as in JJ or KJIL",
                     excerpt(text));
  }
  const auto point = [&](std::size_t at) {
    return point_at(letters[at] - 'A', letters[at + 1] - 'A');
  };
  return {point(0), point(letters.size() - 2)};
}

std::string to_string(Move move) {
  return letters_of(move.first) + (move.is_lone() ? "" : letters_of(move.second));
}

Point transformed(Point point, int symmetry) {
  int column = column_of(point);
  int row = row_of(point);
  if ((symmetry & flip_columns) != 0) column = board_size - 1 - column;
  if ((symmetry & flip_rows) != 0) row = board_size - 1 - row;
  if ((symmetry & transpose) != 0) std::swap(column, row);
  return point_at(column, row);
}

Move transformed(Move move, int symmetry) {
  return {transformed(move.first, symmetry), transformed(move.second, symmetry)};
}

int inverse_of(int symmetry) {
  // The two quarter turns undo each other; every other symmetry undoes itself.
  const bool quarter_turn =
      symmetry == (transpose | flip_columns) || symmetry == (transpose | flip_rows);
  return quarter_turn ? symmetry ^ (flip_columns | flip_rows) : symmetry;
}

}  // namespace evocard::connect6
