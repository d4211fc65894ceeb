// A position does not tell two copies of a minion apart. A game does, by their order of play.
#include <algorithm>
#include <functional>
#include <utility>

#include "evocard/cardplay/table.hpp"

namespace evocard::cardplay::tabletop {

using namespace cardsim;

Origins follow_minions(const Game& before, const Game& after) {
  const auto& was = before.state();
  const auto& now = after.state();
  Origins origins;
  for (const Side side : {0, 1}) {
    const auto& old_row = was.players[side].row;
    const auto& new_row = now.players[side].row;
    origins[side].resize(new_row.size());
    for (int place = 0; place < new_row.size(); ++place) {
      const auto slot = new_row[place];
      if (was.stamp[slot] == now.stamp[slot] && was.card[slot] == now.card[slot])
        origins[side][place] = old_row.place_of(slot);
    }
  }
  return origins;
}

Origins guess_origins(const Position& before, const Position& after) {
  using Minion = Position::Character;
  Origins origins;
  for (const Side side : {0, 1}) {
    const std::vector<Minion>& was = before.players[side].board;
    const std::vector<Minion>& now = after.players[side].board;
    std::vector<std::optional<std::size_t>>& found = origins[side];
    found.resize(now.size());
    const auto pair_by = [&](auto key) {
      for (std::size_t place = 0; place < now.size(); ++place) {
        for (std::size_t old = 0; old < was.size() && !found[place]; ++old) {
          if (key(was[old]) == key(now[place]) && std::ranges::count(found, old) == 0)
            found[place] = old;
        }
      }
    };
    pair_by(std::identity());
    pair_by([](const Minion& minion) { return std::pair(minion.id, minion.health); });
    pair_by([](const Minion& minion) { return minion.id; });
  }
  return origins;
}

}  // namespace evocard::cardplay::tabletop
