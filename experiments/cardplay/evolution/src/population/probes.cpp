#include "population/probes.hpp"

#include "evocard/cardplay/situations.hpp"

namespace evocard::cardplay {

Probes::Probes(const TrainingGames& games, const agents::Language& language,
               std::span<const gp::Node> features, int count) {
  const Situations sample = greedy_situations(games.cards, games.decks, count);
  games_ = sample.games;
  for (const Situation& situation : sample.situations)
    ends_.push_back(situation.first_row + situation.moves.size());
  std::vector<gp::Tree> trees;
  for (const gp::Node feature : features) trees.push_back({feature});
  stride_ = (sample.next_positions.size() + 7) / 8 * 8;
  for (std::vector<float>& column : sample.values(language, trees, {})) {
    column.resize(stride_);
    values_.insert(values_.end(), column.begin(), column.end());
  }
}

gp::Behaviour Probes::choices(const gp::PrimitiveSet& primitives, const gp::Tree& tree) const {
  std::vector<float> scores(ends_.empty() ? 0 : ends_.back());
  gp::evaluate(primitives, tree, columns(), scores);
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
