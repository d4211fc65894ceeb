#include "value/practice_games.hpp"

#include <utility>

namespace evocard::cardplay {

using namespace cardsim;

PracticeTable::PracticeTable(const CardPool& cards, std::span<const Deck> decks)
    : cards_(cards), decks_(decks) {
  for (const Deck& deck : decks) {
    const Format format = first_format_of({&deck, 1}, cards);
    decks_by_format_[static_cast<int>(format)].push_back(
        static_cast<std::uint32_t>(formats_.size()));
    formats_.push_back(format);
  }
}

GameState PracticeTable::deal(const PracticeGame& played, Chance& chance) const {
  return {cards_, decks_[played.decks[0]], decks_[played.decks[1]], chance};
}

PracticeGame PracticeTable::play(agents::Scorer& policy, Seed seed) const {
  constexpr double mirror_share = 0.25;  // Even games say the most about a position.
  constexpr double stray_share = 0.03;
  Random random(seed);
  PracticeGame played;
  played.seed = random();
  const auto first = static_cast<std::uint32_t>(random.below(decks_.size()));
  played.decks = {first, random.chance(mirror_share)
                             ? first
                             : random.pick(decks_by_format_[static_cast<int>(formats_[first])])};
  Chance chance(played.seed);
  Chance trials(random());
  MoveList moves;
  for (GameState game = deal(played, chance); !game.over();) {
    Move move = policy.rollout_move(game, trials);
    if (game.turn() > 0 && random.chance(stray_share)) {
      game.legal_moves(moves);
      const Move usual = std::exchange(move, random.pick(moves));
      if (move != usual) played.strayed_turns.push_back(static_cast<std::uint8_t>(game.turn()));
    }
    played.moves.push_back(move.bits());
    game.play(move, chance);
  }
  return played;
}

float PracticeTable::replay(const PracticeGame& played,
                            const std::function<void(const GameState&)>& show) const {
  Chance chance(played.seed);
  GameState game = deal(played, chance);
  int turn = 0;
  for (const std::uint32_t move : played.moves) {
    if (std::exchange(turn, game.turn()) != game.turn()) show(game);
    game.play(Move::from_bits(move), chance);
  }
  return game.winner() ? (game.winner() == 0 ? 1.0F : 0.0F) : 0.5F;
}

}  // namespace evocard::cardplay
