#include "turn_game.hpp"

#include <cmath>

namespace evocard::agents {

using namespace cardsim;

namespace {

/// Beyond any turn and any horizon.
constexpr int no_last_turn = 1024;

}  // namespace

TurnGame::TurnGame(const SearchSettings& settings) : settings_(settings) {
  if (settings.policy) policy_.emplace(*settings.policy);
}

void TurnGame::begin_turn(const Beliefs& beliefs, Random& random,
                          std::optional<std::chrono::steady_clock::time_point> deadline) {
  beliefs_ = &beliefs;
  const GameState first = sample(random);
  side_ = first.active();
  turn_ = first.turn();
  last_turn_ = policy_ && settings_.horizon > 0 ? turn_ + settings_.horizon : no_last_turn;
  total_drift_ = long_rollouts_ = 0;
  if (!policy_ || last_turn_ == no_last_turn || settings_.value) return;

  constexpr int calibration_rollouts = 16;
  InlineVector<double, calibration_rollouts> scores;
  for (int i = 0; i < calibration_rollouts; ++i) {
    if (deadline && std::chrono::steady_clock::now() >= *deadline) break;
    GameState game = sample(random);
    // Every second one starts with a random move, so that the spread includes what choices can
    // change.
    Chance chance(random());
    game.legal_moves(moves_);
    if (i % 2 == 0) game.play(random_move(game, moves_, random), chance);
    play_through_turn(game, last_turn_, random);
    if (!game.over()) scores.push_back(policy_->scorer().score(game, side_));
  }
  if (scores.empty()) scores.push_back(policy_->scorer().score(first, side_));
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
  if (!policy_ || !settings_.priors || choices.size() == 1) return;

  // A prior goes by rank, since the policy's scores have no fixed scale.
  Chance chance(game.latest_entry());
  const std::span<const float> scores = policy_->scorer().score_moves(game, moves_, chance);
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
  if (!policy_) {
    game.legal_moves(moves_);
    return random_move(game, moves_, random);
  }
  return policy_->scorer().rollout_move(game, chance);
}

void TurnGame::play_to_turn(GameState& game, int turn, Random& random) {
  Chance chance(random());
  while (!game.over() && game.turn() < turn) {
    if (policy_) {
      policy_->play_turn(game, chance);
    } else {
      game.play(rollout_move(game, random, chance), chance);
    }
  }
}

void TurnGame::play_through_turn(GameState& game, int turn, Random& random) {
  play_to_turn(game, turn, random);
  Chance chance(random());
  if (policy_) policy_->play_moves(game, chance);
}

double TurnGame::result_of(const GameState& game) const {
  return game.winner() ? (game.winner() == side_ ? 1 : 0) : 0.5;
}

double TurnGame::by_network(const GameState& game) const {
  return game.over() ? result_of(game) : settings_.value->win_chance(game, side_);
}

/// An estimate is steady but biased, and more rollouts cannot mend a bias.
double TurnGame::mixed_with_outcome(double value, GameState& game, Random& random) {
  if (settings_.outcome_weight == 0) return value;
  play_to_turn(game, no_last_turn, random);
  return std::lerp(value, result_of(game), settings_.outcome_weight);
}

/// The network's verdict on the end of this turn is quick and has no noise, so it sorts the many
/// lines. Only a line that the tree follows to its end is worth playing on.
double TurnGame::roll_out_for_network(GameState& game, Random& random) {
  constexpr double weight_of_horizon = 0.55;
  constexpr int rollouts_of_no_drift = 10;
  const bool is_whole_turn = game.turn() != turn_;
  play_to_turn(game, turn_ + 1, random);
  const double at_once = by_network(game);
  if (game.over()) return at_once;
  // Both kinds of value must have one mean, or the search would favour a kind and not a line.
  if (!is_whole_turn)
    return std::clamp(at_once + total_drift_ / (long_rollouts_ + rollouts_of_no_drift), 0.0, 1.0);

  play_to_turn(game, last_turn_ + 1, random);
  const double later = mixed_with_outcome(by_network(game), game, random);
  const double drift = weight_of_horizon * (later - at_once);
  total_drift_ += drift;
  ++long_rollouts_;
  return at_once + drift;
}

double TurnGame::roll_out_for_policy(GameState& game, Random& random) {
  play_through_turn(game, last_turn_, random);
  if (game.over() || !policy_) return result_of(game);
  // A sigmoid made of arithmetic alone, which is the same on every machine.
  const double lead = (policy_->scorer().score(game, side_) - typical_score_) / (3 * score_spread_);
  return mixed_with_outcome(0.5 + 0.45 * lead / std::sqrt(1 + lead * lead), game, random);
}

double TurnGame::rollout(GameState& game, Random& random) {
  // A win in this very turn beats one that the rollout merely expects.
  const bool is_settled = game.over();
  double value = settings_.value && last_turn_ != no_last_turn ? roll_out_for_network(game, random)
                                                               : roll_out_for_policy(game, random);
  if (!is_settled) value = 0.02 + 0.96 * value;
  return side_ == 0 ? value : 1 - value;
}

}  // namespace evocard::agents
