#include "evocard/agents/scorer.hpp"

#include "evocard/agents/policy.hpp"
#include "features.hpp"

namespace evocard::agents {

using namespace cardsim;

Scorer::Scorer(const gp::Tree& policy)
    : tree_(policy),
      features_read_(gp::variables_read(policy)),
      columns_(features().size() * batch_size) {
  batch_.reserve(batch_size);
}

void Scorer::score_batch(std::span<const GameState> games, Side side, float* scores) {
  for (const std::size_t feature : features_read_)
    compute_feature(feature, games, side, &columns_[feature * batch_size]);
  gp::evaluate(full_primitives(), tree_, {columns_.data(), batch_size}, {scores, games.size()});
  for (const GameState& game : games) {
    // A draw is not worth ending the game for.
    if (game.over()) *scores = game.winner() == side ? decisive : -decisive;
    ++scores;
  }
}

float Scorer::score(const GameState& game, Side side) {
  float result = 0;
  score_batch({&game, 1}, side, &result);
  return result;
}

std::span<const float> Scorer::score_positions(std::span<const GameState> games, Side side) {
  for (std::size_t first = 0; first < games.size(); first += batch_size) {
    score_batch(games.subspan(first, std::min<std::size_t>(batch_size, games.size() - first)), side,
                &scores_.at(first));
  }
  return std::span(scores_).first(games.size());
}

std::span<const float> Scorer::score_moves(const GameState& game, const MoveList& moves,
                                           Chance& chance) {
  for (int first = 0; first < moves.size(); first += batch_size) {
    batch_.clear();
    for (const Move move :
         std::span(moves).subspan(first, std::min(batch_size, moves.size() - first))) {
      GameState& next = batch_.emplace_back(game);
      if (move.kind() != Move::Kind::end) next.play(move, chance);
    }
    score_batch(batch_, game.active(), &scores_[first]);
  }
  return std::span(scores_).first(moves.size());
}

Move Scorer::best_move(const GameState& game, const MoveList& moves, Chance& chance) {
  if (moves.size() == 1) return moves[0];
  const std::span<const float> scores = score_moves(game, moves, chance);
  return moves[static_cast<int>(std::ranges::max_element(scores) - scores.begin())];
}

Move Scorer::rollout_move(const GameState& game, Chance& chance) {
  if (game.turn() == 0) return cheap_hand_mulligan(game);
  MoveList moves;
  distinct_moves(game, moves);
  drop_misdirected(game, moves);
  return best_move(game, moves, chance);
}

}  // namespace evocard::agents
