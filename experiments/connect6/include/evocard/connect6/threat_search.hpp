#pragma once

#include "evocard/connect6/attacks.hpp"
#include "evocard/connect6/budget.hpp"

namespace evocard::connect6 {

struct ThreatResult {
  /// The attacker's turns up to the six, against the best defence. Zero if no win was found.
  int turns = 0;
  Move move;
  /// More nodes would not change the result.
  bool is_final = false;
  int nodes = 0;
};

/// Proves wins by continuous threats: every move makes two, so the defender only ever blocks.
///
/// It deepens and widens together: each line has an allowance, of which a move costs more the
/// lower it is ranked. The nodes are visited in an order that depends on the position alone, so a
/// win that takes N nodes to find is found with any limit from N up.
class ThreatSearch {
 public:
  static constexpr int longest_win = 30;

  /// The table has 2^`table_bits` entries.
  explicit ThreatSearch(int table_bits);

  /// Looks for a win within `turns` for the side to move, which must have no four.
  ThreatResult find_win(const Board& board, BudgetMeter& meter, int node_limit,
                        int turns = longest_win);

 private:
  /// `all_at_once` gives the defender the stones of all its possible blocks together. That proves
  /// most wins along a single line of play; the rest need each block tried in turn.
  enum class Blocks { all_at_once, in_turn };

  struct Verdict {
    std::uint8_t turns = 0;
    /// A failure that a greater allowance might reverse.
    bool cut_short = false;
  };

  struct Entry {
    Hash key = 0;
    std::int16_t allowance = 0;
    Verdict verdict;
  };

  Verdict attack(const Board& board, int allowance, int turns);
  Verdict defend(Board& board, int allowance, int turns);
  [[nodiscard]] bool must_stop() const { return nodes_left_ < 0 || meter_->has_run_out(); }

  AttackGenerator generator_;
  std::vector<Entry> table_;
  /// The moves of every node on the current line.
  std::vector<ScoredMove> attacks_;
  /// Mixed into the keys, so that no call sees the entries of another.
  std::uint64_t calls_ = 0;
  Hash salt_ = 0;
  Blocks blocks_ = Blocks::all_at_once;
  BudgetMeter* meter_ = nullptr;
  int nodes_left_ = 0;
  Move last_winner_;
};

}  // namespace evocard::connect6
