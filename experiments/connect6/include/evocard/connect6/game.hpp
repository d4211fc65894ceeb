#pragma once

#include <span>
#include <string>
#include <vector>

#include "evocard/connect6/board.hpp"

namespace evocard::connect6 {

/// A board with the rules. What they forbid throws InputError and changes nothing.
class Game {
 public:
  Game() = default;
  explicit Game(std::span<const Move> moves);

  /// A turn of the side to move: one stone to open the game, two after that. A lone stone that
  /// wins or fills the board is allowed too.
  void play(Move move);

  /// Sets up stones, in turn or not. The other colour is then to move.
  void place(Move move, Colour colour);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] std::optional<Colour> winner() const;
  [[nodiscard]] bool is_over() const { return winner() || board_.stone_count() == point_count; }
  /// Neither side has room for six any more.
  [[nodiscard]] bool is_dead_draw() const;
  void require_unfinished() const;

  /// "black has won" or "the board is full", for a game that is over.
  [[nodiscard]] std::string ending() const;

  /// The board as text, with Black as X, White as O and the last move in brackets.
  [[nodiscard]] std::string diagram() const;

 private:
  Board board_;
  std::vector<Move> moves_;
};

/// "JJ KJIL LHKH".
std::string to_string(std::span<const Move> moves);

}  // namespace evocard::connect6
