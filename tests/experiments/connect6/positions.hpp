#pragma once

#include <string_view>

#include "evocard/connect6/game.hpp"
#include "evocard/support/random.hpp"
#include "evocard/support/text.hpp"

namespace evocard::connect6 {

inline Game game_of(std::string_view moves) {
  Game game;
  for (const std::string_view move : split_words(moves)) game.play(parse_move(move));
  return game;
}

/// Black is to move.
inline Board board_of(std::string_view black_stones, std::string_view white_stones) {
  Board board;
  for (const auto stone : split_words(black_stones)) board.place(parse_move(stone).first, black);
  for (const auto stone : split_words(white_stones)) board.place(parse_move(stone).first, white);
  return board;
}

/// Stones thrown into a square that may lie anywhere, so that edges and long shapes are common.
/// Nobody has six, and Black is to move.
inline Board crowded_board(Random& random, int side, int stones, double black_share = 0.5) {
  const int left = random.below(board_size - side + 1);
  const int top = random.below(board_size - side + 1);
  Board board;
  for (int attempt = 0; attempt < stones; ++attempt) {
    const int column = left + random.below(side);
    const Point point = point_at(column, top + random.below(side));
    const Colour colour = random.chance(black_share) ? black : white;
    if (board.at(point)) continue;
    Board next = board;
    next.place(point, colour);
    if (!next.has_six(colour)) board = next;
  }
  return board;
}

inline std::vector<Point> empty_points(const Board& board) {
  std::vector<Point> points;
  for (Point point = 0; point < point_count; ++point) {
    if (!board.at(point)) points.push_back(point);
  }
  return points;
}

}  // namespace evocard::connect6
