#include "habits.hpp"

#include <algorithm>

namespace evocard::cardplay::inspection {

using namespace cardsim;

void HabitCounter::note(const GameState& game, Move move) {
  if (std::exchange(turn_, game.turn()) != game.turn()) {
    playable_.clear();
    played_.clear();
    faced_.clear();
    for (const CharacterRef minion : game.player(other(game.active())).board()) {
      // Killing a Taunt is seldom a choice.
      if (!minion.has(Keyword::taunt))
        faced_.push_back({minion.id(), minion.slot(), minion.entry_order()});
    }
  }
  if (game.turn() == 0) return;
  MoveList moves;
  game.legal_moves(moves);
  const Hand hand = game.mover().hand();
  for (const Move legal : moves) {
    if (legal.kind() == Move::Kind::play) playable_.insert(hand[legal.index()].id());
  }
  if (move.kind() == Move::Kind::play) played_.insert(hand[move.index()].id());
  if (move == Move::end()) finish_turn(game);
}

void HabitCounter::finish_turn(const GameState& game) {
  for (const CardId card : playable_) {
    ++plays_[card].chances;
    plays_[card].taken += played_.contains(card) ? 1 : 0;
  }
  const auto is_gone = [&](const Minion& minion) {
    return !game.characters().has(minion.slot) ||
           game.character(minion.slot).entry_order() != minion.entry_order;
  };
  // Only a turn that removed some of them, and left others, shows a preference.
  if (std::ranges::none_of(faced_, is_gone) || std::ranges::all_of(faced_, is_gone)) return;
  for (const Minion& minion : faced_) {
    ++kills_[minion.card].chances;
    kills_[minion.card].taken += is_gone(minion) ? 1 : 0;
  }
}

Habits HabitCounter::habits(const CardPool& cards) const {
  const auto most_extreme = [&](const std::map<CardId, Count>& counts, double sign) {
    constexpr int least_chances = 15;
    constexpr std::size_t listed = 8;
    std::vector<CardHabit> found;
    for (const auto& [card, count] : counts) {
      const double share = static_cast<double>(count.taken) / count.chances;
      if (count.chances >= least_chances && sign * (share - 0.5) > 0)
        found.push_back({cards[card].name, share, count.chances});
    }
    std::ranges::sort(found, {}, [&](const CardHabit& habit) {
      return std::tuple(-sign * habit.share, -habit.turns, habit.name);
    });
    found.resize(std::min(found.size(), listed));
    return found;
  };
  return {most_extreme(plays_, -1), most_extreme(plays_, 1), most_extreme(kills_, 1)};
}

}  // namespace evocard::cardplay::inspection
