#include "field_games.hpp"

#include <algorithm>

#include "evocard/agents/referee.hpp"

namespace evocard::cardplay {

void FieldRecord::add(const FieldPair& pair) {
  score.add(pair.points[0], pair.points[1]);
  turns += pair.turns;
  turns_ended += pair.turns_ended;
  cards_held += pair.cards_held;
}

double FieldRecord::mean_score() const {
  return score.points() / static_cast<double>(score.games());
}

double FieldRecord::mean_turns() const {
  return static_cast<double>(turns) / static_cast<double>(score.games());
}

double FieldRecord::mean_hand_size() const {
  return static_cast<double>(cards_held) / static_cast<double>(std::max(turns_ended, 1L));
}

FieldPair FieldGames::play(const cardsim::Deck& deck, Seed seed, long number) const {
  FieldPair pair{.opponent = static_cast<int>((seed % field.size() + number) % field.size())};
  for (const cardsim::Side side : {0, 1}) {
    const auto watch = [&](const cardsim::Game& game, cardsim::Move move) {
      if (game.active() != side || move.kind() != cardsim::Move::Kind::end) return;
      ++pair.turns_ended;
      pair.cards_held += game.player(side).hand().size();
    };
    const std::array players{pilot(), opposing_pilot()};
    const agents::Seat own{*players[0], deck};
    const agents::Seat other{*players[1], field[pair.opponent]};
    const agents::GameResult result =
        agents::play_game(cards, {side == 0 ? own : other, side == 0 ? other : own},
                          {.seed = derive_seed(seed, number), .before_move = watch});
    pair.points[side] = static_cast<float>(result.score(side));
    pair.turns += result.turns[side];
  }
  return pair;
}

FieldRecord FieldGames::play_pairs(const cardsim::Deck& deck, Seed seed, long pairs) const {
  FieldRecord record;
  for (long number = 0; number < pairs; ++number) record.add(play(deck, seed, number));
  return record;
}

}  // namespace evocard::cardplay
