#include "turn_game.hpp"

#include <cmath>

namespace evocard::agents {

using namespace cardsim;

namespace {

constexpr int no_last_turn = 256;

}  // namespace

TurnGame::TurnGame(const SearchSettings& settings) : settings_(settings) {
  if (settings.policy) scorer_.emplace(*settings.policy);
}

void TurnGame::begin_turn(const Beliefs& beliefs, Random& random) {
  beliefs_ = &beliefs;
  const GameState first = sample(random);
  side_ = first.active();
  turn_ = first.turn();
  last_turn_ = turn_ + settings_.horizon;
  if (!scorer_ || settings_.horizon == 0) {
    last_turn_ = no_last_turn;
    return;
  }

  constexpr int calibration_rollouts = 16;
  InlineVector<double, calibration_rollouts> scores;
  for (int i = 0; i < calibration_rollouts; ++i) {
    GameState game = sample(random);
    // Every second one starts with a random move, so that the spread includes what choices can
    // change.
    Chance chance(random());
    game.legal_moves(moves_);
    if (i % 2 == 0) game.play(random_move(game, moves_, random), chance);
    play_until(game, last_turn_, random);
    if (!game.over()) scores.push_back(scorer_->score(game, side_));
  }
  if (scores.empty()) scores.push_back(scorer_->score(first, side_));
  std::ranges::sort(scores);
  typical_score_ = scores[scores.size() / 2];
  double deviation = 0;
  for (const double score : scores) deviation += std::abs(score - typical_score_) / scores.size();
  // Turns differ little in scale, so earlier ones steady the estimate.
  if (deviation > 0) score_spread_ = turn_ <= 2 ? deviation : (score_spread_ + deviation) / 2;
}

void TurnGame::choices(const GameState& game, std::vector<mcts::Choice<Move>>& choices) {
  if (settings_.merge) {
    distinct_moves(game, moves_);
  } else {
    game.legal_moves(moves_);
  }
  add_places(game, moves_);
  for (const Move move : moves_) choices.push_back({move});
  if (!scorer_ || !settings_.priors || choices.size() == 1) return;

  // A prior goes by rank, since the policy's scores have no fixed scale.
  Chance chance(game.latest_entry());
  const std::span<const float> scores = scorer_->score_moves(game, moves_, chance);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const auto rank = std::ranges::count_if(scores, [&](float score) { return score > scores[i]; });
    choices[i].prior = 1 / (static_cast<float>(rank) + 1);
    if (scores[i] == Scorer::decisive) choices[i].prior = 100;
  }
}

void TurnGame::play(GameState& game, Move move, Random& random) {
  Chance chance(random());
  game.play(move, chance);
}

Move TurnGame::rollout_move(const GameState& game, Random& random, Chance& chance) {
  if (!scorer_) {
    game.legal_moves(moves_);
    return random_move(game, moves_, random);
  }
  return scorer_->rollout_move(game, chance);
}

void TurnGame::play_until(GameState& game, int last_turn, Random& random) {
  Chance chance(random());
  while (!game.over()) {
    const Move move = rollout_move(game, random, chance);
    if (move == Move::end() && game.turn() >= last_turn) return;
    game.play(move, chance);
  }
}

double TurnGame::estimate(const GameState& game) {
  if (game.over() || !scorer_) return game.winner() ? (game.winner() == side_ ? 1 : 0) : 0.5;
  // A sigmoid made of arithmetic alone, which is the same on every machine.
  const double lead = (scorer_->score(game, side_) - typical_score_) / (3 * score_spread_);
  return 0.5 + 0.45 * lead / std::sqrt(1 + lead * lead);
}

double TurnGame::rollout(GameState& game, Random& random) {
  // A win in this very turn beats one that the rollout merely expects.
  const bool is_settled = game.over();
  play_until(game, last_turn_, random);
  double value = estimate(game);
  if (settings_.outcome_weight > 0) {
    // The policy's score is steady but biased, and more rollouts cannot mend a bias.
    play_until(game, no_last_turn, random);
    value += settings_.outcome_weight * (estimate(game) - value);
  }
  if (!is_settled) value = 0.02 + 0.96 * value;
  return side_ == 0 ? value : 1 - value;
}

}  // namespace evocard::agents
