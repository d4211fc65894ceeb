#include "evocard/cardplay/probes.hpp"

#include "evocard/agents/policy.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/agents/scorer.hpp"

namespace evocard::cardplay {

using namespace cardsim;

Probes::Probes(const CardPool& cards, std::span<const Deck> decks, int count) {
  constexpr Seed probe_seed = 0x70726f6265;
  constexpr double share_of_decisions = 0.25;
  constexpr int least_moves = 3;
  std::vector<std::vector<float>> rows;
  Random random(probe_seed);
  const auto take_some = [&](const Game& game, Move) {
    MoveList moves;
    agents::distinct_moves(game, moves);
    if (game.turn() == 0 || moves.size() < least_moves || std::ssize(ends_) == count ||
        !random.chance(share_of_decisions))
      return;
    Chance chance(random());
    for (const Move move : moves) {
      Game next = game;
      if (move != Move::end()) next.play(move, chance);
      rows.push_back(agents::feature_values(next, game.active()));
    }
    ends_.push_back(rows.size());
  };

  const agents::AgentMaker greedy = agents::parse_agent("greedy", cards);
  for (int game = 0; game < count && std::ssize(ends_) < count; ++game) {
    const Deck& deck = decks[game % decks.size()];
    agents::play_game(cards, {{{*greedy(), deck}, {*greedy(), deck}}},
                      {.seed = derive_seed(probe_seed, game), .before_move = take_some});
  }

  stride_ = (rows.size() + 7) / 8 * 8;
  values_.resize(stride_ * agents::features().size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t feature = 0; feature < rows[row].size(); ++feature)
      values_[feature * stride_ + row] = rows[row][feature];
  }
}

gp::Behaviour Probes::choices(const gp::Tree& policy) const {
  std::vector<float> scores(rows());
  gp::evaluate(agents::full_primitives(), policy, columns(), scores);
  gp::Behaviour chosen;
  std::size_t first = 0;
  for (const std::size_t end : ends_) {
    const auto decision = std::span(scores).subspan(first, end - first);
    chosen.push_back(
        static_cast<std::uint16_t>(std::ranges::max_element(decision) - decision.begin()));
    first = end;
  }
  return chosen;
}

}  // namespace evocard::cardplay
