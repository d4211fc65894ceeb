#pragma once

#include <optional>

#include "evocard/connect6/lines.hpp"

namespace evocard::connect6 {

using Hash = std::uint64_t;

/// The stones, as a bitboard for every row, column and diagonal, and whose turn it is. A search
/// copies the board, which is cheaper than taking stones back. It checks no rule; Game does.
class Board {
 public:
  /// Puts a stone on an empty point, and updates the four lines through it.
  void place(Point point, Colour colour);
  void give_turn_to(Colour colour);

  /// The side to move places the stones, and the turn passes.
  void play(Move move);
  [[nodiscard]] Board after(Move move) const {
    Board next = *this;
    next.play(move);
    return next;
  }

  [[nodiscard]] Colour to_move() const { return to_move_; }
  [[nodiscard]] int stone_count() const { return stone_count_; }
  /// The Zobrist hash of the stones and the turn.
  [[nodiscard]] Hash hash() const { return hash_; }
  /// The hash that the position would have under each symmetry.
  [[nodiscard]] std::array<Hash, symmetry_count> hashes_of_images() const;
  [[nodiscard]] std::optional<Colour> at(Point point) const;
  [[nodiscard]] bool has_six(Colour colour) const;

  [[nodiscard]] Line line(int index, Colour colour) const {
    return {stones_[colour][index], geometry.paths[index].cells & ~stones_[other(colour)][index]};
  }

  [[nodiscard]] bool has_four(Colour colour) const {
    return (lines_by_fill_[colour][4][0] | lines_by_fill_[colour][4][1]) != 0;
  }

  /// Visits the index of each line on which `colour` has a window with at least `stones` (1 to 4).
  void for_each_line_with(int stones, Colour colour, std::invocable<int> auto&& visit) const {
    for (int half = 0; half < 2; ++half) {
      std::uint64_t lines = 0;
      for (int fill = stones; fill <= 4; ++fill) lines |= lines_by_fill_[colour][fill][half];
      for_each_bit(lines, [&](int index) { visit(half * 64 + index); });
    }
  }

 private:
  using LineSet = std::array<std::uint64_t, 2>;

  void refile(int index, Colour colour);

  std::array<std::array<Bits, line_count>, 2> stones_{};
  /// A line's fill is the number of stones in its fullest window, up to 4.
  std::array<std::array<std::uint8_t, line_count>, 2> fill_{};
  std::array<std::array<LineSet, 5>, 2> lines_by_fill_{};
  Hash hash_ = 0;
  int stone_count_ = 0;
  Colour to_move_ = black;
};

}  // namespace evocard::connect6
