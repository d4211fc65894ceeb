#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evocard/agents/lethal_solver.hpp"
#include "lethal/chance_outcomes.hpp"

namespace evocard::agents::lethal {

/// An AND-OR search of one turn: it looks for a move after which every outcome, in every world,
/// is won or has such a move again. A transposition table keeps what it proves from one call to
/// the next.
///
/// It uses iterative widening. A pass prunes each move whose shortfall is more than a margin, the
/// slack, for each combo piece. So the first pass tries only lines whose damage plainly adds up,
/// and the last tries nearly all. Wider passes are less likely to find anything, and get less
/// budget.
class ProofSearch {
 public:
  ProofSearch();

  /// The first move of a kill in all the worlds, if one is found within the budget.
  std::optional<cardsim::Move> prove(std::span<const cardsim::GameState> worlds,
                                     const LethalBudget& budget);

  /// What a move can lead to, short of a win, grouped by what the mover then sees. Nothing if it
  /// can end the turn without a win, or has too many outcomes to go through. It keeps no deadline.
  std::optional<std::vector<Worlds>> successors(std::span<const cardsim::GameState> worlds,
                                                cardsim::Move move);

 private:
  struct Entry {
    std::uint64_t key = 0;
    cardsim::Move move = cardsim::Move::end();
    int failed_slack = 0;  ///< The widest with which nothing was found; `proved` if `move` wins.
  };

  std::optional<cardsim::Move> search(std::span<const cardsim::GameState> worlds, int depth);
  bool move_wins(std::span<const cardsim::GameState> worlds, cardsim::Move move, bool is_random,
                 int depth);
  std::optional<std::vector<Worlds>> list_successors(std::span<const cardsim::GameState> worlds,
                                                     cardsim::Move move);
  bool is_won(const cardsim::GameState& game, int depth);
  bool is_late();
  bool is_spent() { return plays_ >= last_play_ || is_late(); }

  std::vector<Entry> table_;
  LethalBudget budget_;
  cardsim::Side side_ = 0;
  int slack_ = 0;
  long plays_ = 0;
  long last_play_ = 0;  ///< Of this pass.
  long next_clock_check_ = 0;
  long skipped_ = 0;  ///< Counts what a wider pass would try.
};

}  // namespace evocard::agents::lethal
