#include "tuning/trial_games.hpp"

#include "evocard/arena/match.hpp"
#include "evocard/connect6/openings.hpp"
#include "evocard/connect6/tuning.hpp"

namespace evocard::connect6 {

Ending play_game(const Weights& challenger, const Weights& holder, Colour colour, int nodes,
                 Seed seed) {
  const Budget budget{.nodes = nodes};
  const SearchOptions options{.table_bits = table_bits_for(budget)};
  Search challenging(challenger, options);
  Search holding(holder, options);
  for (Board board = varied_opening(seed).board(); board.stone_count() < most_stones_in_trial;) {
    Search& search = board.to_move() == colour ? challenging : holding;
    const SearchResult result = search.run(board, budget);
    if (result.is_proved_win) return {board.to_move(), board.stone_count()};
    board.play(result.move);
  }
  return {};
}

arena::Pairing compare(const Weights& challenger, const Weights& holder, int pairs, int nodes,
                       Seed seed, const Executor& executor) {
  if (pairs == 0) return arena::gauntlet(2).front();
  const auto play = [&](const arena::Fixture& game) {
    const Colour colour = game.leg == 0 ? black : white;
    const Ending ending =
        play_game(challenger, holder, colour, nodes, derive_seed(seed, game.round));
    return arena::GameResult{points_of(colour, ending.winner)};
  };
  return arena::play_matches(arena::gauntlet(2), {.games = 2 * pairs}, executor, play).front();
}

}  // namespace evocard::connect6
