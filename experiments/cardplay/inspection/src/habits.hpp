#pragma once

#include <map>
#include <set>

#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardsim/game.hpp"

namespace evocard::cardplay::inspection {

/// Counts, turn by turn, what a player does with each card.
class HabitCounter {
 public:
  /// Call it with each move of each game, before the move is made.
  void note(const cardsim::GameState& game, cardsim::Move move);

  /// Of the cards that came up often enough to tell.
  [[nodiscard]] Habits habits(const cardsim::CardPool& cards) const;

 private:
  struct Count {
    int chances = 0;
    int taken = 0;
  };
  struct Minion {
    cardsim::CardId card;
    cardsim::Slot slot;
    int entry_order;
  };

  void finish_turn(const cardsim::GameState& game);

  std::map<cardsim::CardId, Count> plays_;
  std::map<cardsim::CardId, Count> kills_;
  // Of the turn in progress. One in which the game ends is not counted.
  int turn_ = 0;
  std::set<cardsim::CardId> playable_;
  std::set<cardsim::CardId> played_;
  std::vector<Minion> faced_;
};

}  // namespace evocard::cardplay::inspection
