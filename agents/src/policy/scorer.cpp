#include "evocard/agents/scorer.hpp"

#include <cstring>

#include "evocard/support/portable_math.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

std::vector<gp::Tree> trees_by_class(const Policy& policy, const Scorer::Rewrite& rewrite) {
  std::vector<gp::Tree> trees(policy.class_weights.empty() ? 1 : class_count);
  for (std::size_t index = 0; index < trees.size(); ++index)
    trees[index] = policy.tree_for(static_cast<HeroClass>(index));
  if (rewrite) std::ranges::transform(trees, trees.begin(), rewrite);
  return trees;
}

}  // namespace

Scorer::Scorer(const Policy& policy, const CardPool& cards, const Rewrite& rewrite)
    : evaluator_(*policy.language, trees_by_class(policy, rewrite), policy.worths, cards),
      has_class_weights_(!policy.class_weights.empty()) {
  batch_.reserve(batch_size);
}

Scorer::Scorer(const Scorer& other)
    : evaluator_(other.evaluator_), has_class_weights_(other.has_class_weights_) {
  batch_.reserve(batch_size);
}

Scorer& Scorer::operator=(const Scorer& other) {
  if (this == &other) return *this;
  evaluator_ = other.evaluator_;
  has_class_weights_ = other.has_class_weights_;
  return *this;
}

void Scorer::score_batch(std::span<const GameState> games, Side side, float* scores) {
  evaluator_.read(games, side);
  const auto tree_of = [&](const GameState& game) {
    return has_class_weights_ ? static_cast<std::size_t>(game.player(side).hero_class()) : 0;
  };
  // From the last game back, each run of one class overwrites only the games before it.
  for (std::size_t end = games.size(); end > 0;) {
    const std::size_t tree = tree_of(games[end - 1]);
    evaluator_.evaluate(tree, {scores, end});
    while (end > 0 && tree_of(games[end - 1]) == tree) --end;
  }
  for (const GameState& game : games) {
    // A draw is not worth ending the game for.
    if (game.over()) *scores = game.winner() == side ? decisive : -decisive;
    ++scores;
  }
}

std::span<GameState> Scorer::copies_of(const GameState& game, int count) {
  if (batch_.empty()) batch_.resize(batch_size, game);
  const std::span<GameState> copies = std::span(batch_).first(count);
  // Each piece is loaded once for all the copies.
  using Piece [[gnu::vector_size(32)]] = char;
  constexpr std::size_t held_at_once = 16;
  constexpr std::size_t stride = held_at_once * sizeof(Piece);
  static_assert(sizeof(GameState) % stride == 0);
  with_widest_vectors([copies, from = reinterpret_cast<const char*>(&game)] {
    for (std::size_t first = 0; first < sizeof(GameState); first += stride) {
      Piece held[held_at_once];
#pragma GCC unroll 16
      for (std::size_t at = 0; at < held_at_once; ++at)
        std::memcpy(&held[at], from + first + at * sizeof(Piece), sizeof(Piece));
      for (GameState& copy : copies) {
        char* const to = reinterpret_cast<char*>(&copy) + first;
#pragma GCC unroll 16
        for (std::size_t at = 0; at < held_at_once; ++at)
          std::memcpy(to + at * sizeof(Piece), &held[at], sizeof(Piece));
      }
    }
  });
  return copies;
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
    const int count = std::min(batch_size, moves.size() - first);
    const std::span<GameState> next = copies_of(game, count);
    for (int index = 0; index < count; ++index) {
      if (moves[first + index] != Move::end()) next[index].play(moves[first + index], chance);
    }
    score_batch(next, game.active(), &scores_[first]);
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
