#include "score_estimator.hpp"

#include "evocard/agents/tree_agent.hpp"

namespace evocard::cardplay::play {

using namespace cardsim;

ScoreEstimator::ScoreEstimator(const CardPool& cards)
    : agent_(agents::make_tree_agent(
          agents::Scorer(agents::load_policy(agents::built_in_policy), cards),
          std::make_shared<const agents::DeckPrior>(cards))) {}

arena::PairedScore ScoreEstimator::from(const Game& game) const {
  constexpr int most_games = 200;
  // A usual game has about 70 moves, but custom cards can make one last for thousands.
  constexpr int most_moves = 150 * most_games;
  arena::PairedScore score;
  for (int played = 0, moves = 0; played < most_games && moves < most_moves; ++played) {
    Random random(derive_seed(game.turn(), played));
    Chance chance(random());
    GameState rest = game;
    for (const Side side : {0, 1})
      rest.reorder_deck(side, [&](std::span<CardId> deck) { random.shuffle(deck); });
    for (; !rest.over(); ++moves)
      rest.play(agent_->choose(View(rest, rest.active()), random), chance);
    const std::optional<Side> winner = rest.winner();
    score.add(winner ? 1.0 - *winner : 0.5, std::nullopt);
  }
  return score;
}

}  // namespace evocard::cardplay::play
