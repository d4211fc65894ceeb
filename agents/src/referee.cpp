#include "evocard/agents/referee.hpp"

#include <chrono>

#include "evocard/cardsim/record.hpp"

namespace evocard::agents {

using namespace cardsim;

Move checked_choice(Agent& agent, const Game& game, const SeenCards& seen, Random& random) {
  const Move move = agent.choose(View(game, game.active(), seen), random);
  try {
    game.check(move);
  } catch (const IllegalMove& illegal) {
    throw Forfeit(std::string("chose a move that is not legal: ") + illegal.what());
  }
  return move;
}

GameResult play_game(const CardPool& cards, const std::array<Seat, 2>& seats,
                     const GameSetup& setup) {
  Chance chance(derive_seed(setup.seed, 0));
  std::array streams{Random(derive_seed(setup.seed, 1)), Random(derive_seed(setup.seed, 2))};
  Game game = setup.record == nullptr
                  ? Game(cards, seats[0].deck, seats[1].deck, chance, setup.options)
                  : deal_and_record(cards, seats[0].deck, seats[1].deck, chance, setup.options,
                                    *setup.record);
  SeenCards seen;
  GameResult result;
  if (setup.record != nullptr) {
    setup.record->decks = {seats[0].deck.name, seats[1].deck.name};
    setup.record->cut = true;
  }

  while (!game.over()) {
    const Side side = game.active();
    result.turns[side] = (game.turn() + 1) / 2;
    if (setup.record != nullptr && setup.record->steps.empty())
      setup.record->start = position_of(game);
    const auto started = std::chrono::steady_clock::now();
    Move move = Move::end();
    try {
      move = checked_choice(seats[side].agent, game, seen, streams[side]);
    } catch (const Forfeit& forfeit) {
      result.forfeit = forfeit.what();
    }
    result.seconds[side] +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    if (result.forfeit) break;
    if (setup.before_move) setup.before_move(game, move);
    seen.note(game, move);
    if (setup.record != nullptr) {
      play_and_record(game, move, chance, *setup.record);
    } else {
      game.play(move, chance);
    }
  }
  result.winner = result.forfeit ? other(game.active()) : game.winner();
  result.limit = game.limit_reached();
  return result;
}

}  // namespace evocard::agents
