#pragma once

#include <vector>

#include "evocard/connect6/line_memo.hpp"
#include "evocard/connect6/ranking.hpp"
#include "evocard/connect6/threats.hpp"

namespace evocard::connect6 {

/// Finds the moves that leave the defender no free stone. It uses no weights, so what a threat
/// search proves does not depend on tuning.
class AttackGenerator {
 public:
  /// A move with this score or more seems to make three threats, which would win.
  static constexpr int decisive = 1 << 16;

  /// Appends the moves that block the other side's fours and make two threats or more, the most
  /// promising first. Threats are counted line by line, so one stone may yet block two of them.
  /// The side to move must have no four.
  void generate(const Board& board, std::vector<ScoredMove>& attacks);

 private:
  struct LineSummary {
    /// How much a stone on each cell would add to the material for later threats.
    std::array<std::uint8_t, board_size> promise;
    /// The cells where one stone makes a threat, and those where it makes two.
    Bits single_threats;
    Bits double_threats;
    /// Cells that make two threats together, though neither makes one alone.
    std::uint8_t pair_count;
    std::array<std::array<std::uint8_t, 2>, 13> pairs;
  };
  class Pass;

  static LineSummary summarise(Line line);

  LineMemo<LineSummary> memo_;
};

}  // namespace evocard::connect6
