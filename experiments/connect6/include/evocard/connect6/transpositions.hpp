#pragma once

#include <vector>

#include "evocard/connect6/evaluator.hpp"

namespace evocard::connect6 {

/// What one search knows about a position.
struct Transposition {
  Hash key = 0;
  /// Bounds on the value at exactly `depth`. A deeper value is not used in its place: that would
  /// make the result depend on the order of the search.
  Value lower = 0;
  Value upper = 0;
  std::int8_t depth = -1;
  /// The result of the longest threat search so far.
  std::uint8_t threat_turns = 0;
  bool threats_are_final = false;
  int threat_nodes = 0;
  Move best;
  /// Where its generated moves are kept, if they are.
  std::uint32_t first_move = 0;
  std::uint16_t move_count = 0;
};

class TranspositionTable {
 public:
  explicit TranspositionTable(int bits) : entries_(std::size_t{1} << bits) {}

  /// Forgets everything, without touching the memory.
  void clear() { salt_ += 0x9e3779b97f4a7c15; }

  /// The position's entry, which is blank if another had the slot. Good until the next call.
  Transposition& operator[](const Board& board) {
    Transposition& entry = entries_[board.hash() & (entries_.size() - 1)];
    const Hash key = board.hash() ^ salt_;
    if (entry.key != key) (entry = {}).key = key;
    return entry;
  }

 private:
  std::vector<Transposition> entries_;
  Hash salt_ = 0;
};

}  // namespace evocard::connect6
