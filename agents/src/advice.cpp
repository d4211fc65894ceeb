#include "advice.hpp"

#include "evocard/cardsim/notation.hpp"

namespace evocard::agents {

using namespace cardsim;

Advice advice_from(const View& view, Move chosen, std::vector<Candidate> candidates) {
  std::ranges::sort(candidates, std::greater(), [&](const Candidate& candidate) {
    return std::tuple(candidate.move == chosen, candidate.visits, candidate.score,
                      ~candidate.move.bits());
  });
  Advice advice{chosen, {}, {move_in_words(view.visible(), chosen)}};
  for (const Candidate& candidate : candidates) {
    const auto is_same_play = [&](const Candidate& kept) {
      return kept.move.placed_at(0) == candidate.move.placed_at(0);
    };
    if (std::ranges::none_of(advice.candidates, is_same_play))
      advice.candidates.push_back(candidate);
  }
  return advice;
}

Advice advice_to_kill(const View& view, LethalSolver& solver, Move chosen,
                      std::vector<Candidate> candidates) {
  if (std::ranges::count(candidates, chosen, &Candidate::move) == 0)
    candidates.push_back({chosen, std::nullopt});
  Advice advice = advice_from(view, chosen, std::move(candidates));
  advice.candidates.front().score = 1;
  advice.line = solver.line();
  if (solver.is_sure()) advice.sure_kill = advice.line;
  return advice;
}

void extend_line(Advice& advice, GameState& game, Chance& chance,
                 const std::function<Move(const GameState&)>& next_move) {
  constexpr std::size_t longest_line = 20;
  const Hand hand = game.mover().hand();
  for (Move move = advice.move; move != Move::end() && advice.line.size() < longest_line;) {
    const int hand_after = hand.size() - (move.kind() == Move::Kind::play ? 1 : 0);
    game.play(move, chance);
    if (game.over() || hand.size() != hand_after || !game.offer().empty()) return;
    move = next_move(game);
    advice.line.push_back(move_in_words(game, move));
  }
}

}  // namespace evocard::agents
