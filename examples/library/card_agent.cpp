// An agent that looks one move ahead on sampled games, in a tournament against built-in agents.
#include <algorithm>
#include <iostream>
#include <memory>
#include <vector>

#include <evocard/agents/beliefs.hpp>
#include <evocard/cardplay/tournament.hpp>

using namespace evocard;

double strength(cardsim::PlayerRef player) {
  double total = 0.5 * (player.hero().health() + player.armor()) + player.hand().size();
  for (const cardsim::CharacterRef minion : player.board())
    total += 1 + minion.attack() + minion.health() + (minion.has(cardsim::Keyword::taunt) ? 1 : 0);
  return total;
}

double score(const cardsim::GameState& game, cardsim::Side side) {
  if (game.over()) return game.winner() == side ? 1000 : -1000;
  return strength(game.player(side)) - strength(game.player(cardsim::other(side)));
}

class Lookahead : public agents::Agent {
 public:
  cardsim::Move choose(const cardsim::View& view, Random& random) override {
    cardsim::MoveList moves;
    view.visible().legal_moves(moves);
    std::vector<double> totals(moves.size());
    for (int sample = 0; sample < 4; ++sample) {
      // The opponent's hand and the order of the decks are hidden, so each sample guesses them.
      const cardsim::Game game = agents::sample_game(view, random);
      cardsim::Chance chance(random());
      for (int index = 0; index < moves.size(); ++index) {
        cardsim::GameState next = game;
        if (moves[index] != cardsim::Move::end()) next.play(moves[index], chance);
        totals[index] += score(next, view.viewer());
      }
    }
    return moves[static_cast<int>(std::ranges::max_element(totals) - totals.begin())];
  }
};

int main() {
  const cardplay::Entrant mine("lookahead", [] { return std::make_unique<Lookahead>(); });
  const cardplay::Standings standings = cardplay::play_tournament(
      {.agents = {mine, "random", "greedy", "tree"}, .conditions = {.games = 180}});
  std::cout << to_text(standings);
  const bool beats_random = standings.score(0, 1).estimate().low > 0.5;
  return beats_random && standings.forfeits.empty() ? 0 : 1;
}
