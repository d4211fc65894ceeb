#include "evocard/arena/pairing.hpp"

#include <optional>

namespace evocard::arena {
namespace {

/// The first `hosts` players each meet every later player.
std::vector<Pairing> pair_off(int hosts, int players) {
  std::vector<Pairing> pairings;
  for (int a = 0; a < hosts; ++a) {
    for (int b = a + 1; b < players; ++b) pairings.push_back({.a = a, .b = b});
  }
  return pairings;
}

std::optional<double> counted_points(GameResult game) {
  if (game.ending == GameResult::Ending::uncounted) return std::nullopt;
  return game.points;
}

}  // namespace

void Pairing::add(GameResult first, GameResult second) {
  score.add(counted_points(first), counted_points(second));
  for (const auto [points, ending] : {first, second}) {
    if (ending == GameResult::Ending::uncounted) continue;
    ++(points == 1 ? wins : points == 0 ? losses : draws);
    if (ending == GameResult::Ending::forfeit) ++forfeits[points == 0 ? 0 : 1];
    if (ending == GameResult::Ending::limit) ++limit_draws;
  }
}

std::vector<Pairing> round_robin(int players) { return pair_off(players, players); }

std::vector<Pairing> gauntlet(int players) { return pair_off(1, players); }

}  // namespace evocard::arena
