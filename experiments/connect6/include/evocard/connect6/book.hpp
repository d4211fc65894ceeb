#pragma once

#include <functional>
#include <unordered_map>

#include "evocard/connect6/budget.hpp"
#include "evocard/connect6/game.hpp"
#include "evocard/connect6/weights.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::connect6 {

/// Opening moves, found under any of the board's eight symmetries.
class Book {
 public:
  /// Reads "connect6 book 1" and then one game a line; '#' starts a comment. Where games part, the
  /// earlier line gives the move. Throws InputError, with the line, for anything else.
  static Book parse(std::string_view text);
  /// "built-in", "none" or the path of a file of at most 256 KiB.
  static Book load(const std::string& name);

  [[nodiscard]] std::optional<Move> find(const Board& board) const;
  [[nodiscard]] std::size_t positions() const { return moves_.size(); }

 private:
  void add_game(std::string_view line);

  /// Position and move are both turned to the image with the least hash.
  std::unordered_map<Hash, Move> moves_;
};

/// The text of a book that follows each standard opening for `turns` more, with White's best
/// opening first. `on_opening` is called, from any thread, as each is finished.
std::string write_book(const Weights& weights, const Budget& budget, int turns,
                       const Executor& executor, const std::function<void()>& on_opening);

}  // namespace evocard::connect6
