#pragma once

#include "evocard/connect6/book.hpp"
#include "evocard/connect6/search.hpp"

namespace evocard::connect6 {

/// A player: the book while it lasts, and then the search.
class Engine {
 public:
  static constexpr int default_milliseconds = 1000;

  Engine(const Weights& weights, Book book, const Budget& budget, Algorithm algorithm)
      : book_(std::move(book)),
        budget_(budget),
        search_(weights, {.algorithm = algorithm, .table_bits = table_bits_for(budget)}) {}

  void limit_depth(int depth) { budget_.depth = depth; }
  void set_threat_search(bool on) { search_.set_threat_search(on); }

  /// Makes a move for the side to move, and returns it. Throws InputError if the game is over.
  Move play(Game& game) {
    game.require_unfinished();
    const std::optional<Move> known = book_.find(game.board());
    const Move move = known ? *known : search_.run(game.board(), budget_).move;
    game.play(move);
    return move;
  }

 private:
  Book book_;
  Budget budget_;
  Search search_;
};

}  // namespace evocard::connect6
