#include "evocard/agents/tree_agent.hpp"

#include "advice.hpp"
#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/scorer.hpp"
#include "evocard/cardsim/notation.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

class TreeAgent final : public Agent {
 public:
  TreeAgent(const Scorer& policy, std::shared_ptr<const DeckPrior> prior)
      : scorer_(policy), prior_(std::move(prior)) {}

  Move choose(const View& view, Random& random) override {
    if (view.visible().turn() == 0) return cheap_hand_mulligan(view.visible());
    const MoveList& moves = list_moves(view.visible());
    if (moves.size() == 1) return moves[0];
    const GameState game = Beliefs(*prior_, view).sample(random);
    Chance chance(random());
    return scorer_.best_move(game, moves, chance);
  }

  Advice advise(const View& view, Random& random) override {
    Random same = random;
    const Move chosen = choose(view, random);
    if (view.visible().turn() == 0) return advice_from(view, chosen, {});

    GameState game = Beliefs(*prior_, view).sample(same);
    Chance chance(same());
    std::vector<Candidate> candidates;
    for (const float score : scorer_.score_moves(game, moves_, chance)) {
      candidates.push_back({moves_[static_cast<int>(candidates.size())], score});
    }
    Advice advice = advice_from(view, chosen, std::move(candidates));
    extend_line(advice, game, chance, [&](const GameState& next) {
      return scorer_.best_move(next, list_moves(next), chance);
    });
    return advice;
  }

 private:
  const MoveList& list_moves(const GameState& game) {
    distinct_moves(game, moves_);
    add_places(game, moves_);
    return moves_;
  }

  Scorer scorer_;
  std::shared_ptr<const DeckPrior> prior_;
  MoveList moves_;
};

}  // namespace

std::unique_ptr<Agent> make_tree_agent(const Scorer& policy,
                                       std::shared_ptr<const DeckPrior> prior) {
  return std::make_unique<TreeAgent>(policy, std::move(prior));
}

}  // namespace evocard::agents
