#include "structure/regret.hpp"

#include <algorithm>

#include "fitting/self_play.hpp"
#include "sample_situations.hpp"

namespace evocard::cardplay {

RegretSample::RegretSample(const Model& model, std::span<const gp::Tree> others,
                           const TrainingGames& games, int game_count, Seed seed, GameCount& count)
    : trees_(others.begin(), others.end()), games_(game_count) {
  for (const Term& term : model.terms) trees_.push_back(term.tree);
  for (const agents::Zone zone : agents::all_zones) trees_.push_back(total_worth(zone));
  columns_.resize(trees_.size());
  const Opponent player = games.plain_player(model.exact_policy());
  // A few games at a time, since their positions take far more room than their columns.
  constexpr int at_once = 8;
  for (int first = 0; first < game_count; first += at_once) {
    const Situations sample = sample_situations(
        games, player, std::min(at_once, game_count - first), derive_seed(seed, first), count);
    for (const auto& [game, moves, first_row] : sample.situations) {
      // A move that ends the game is not chosen by its score.
      const auto next = std::span(sample.next_positions).subspan(first_row, moves.size());
      if (std::ranges::any_of(next, &cardsim::GameState::over)) continue;
      decisions_.push_back({columns_[0].size() + first_row, moves.size(),
                            static_cast<std::size_t>(game.mover().hero_class())});
    }
    for (std::size_t tree = 0;
         const auto& values : sample.values(*model.language, trees_, model.worths))
      std::ranges::copy(values, std::back_inserter(columns_[tree++]));
  }
}

std::vector<float> RegretSample::scores(const Model& model) const {
  std::vector<float> sums(columns_[0].size());
  const auto add = [&](const Term& term) {
    const std::vector<float>& column =
        columns_.at(std::ranges::find(trees_, term.tree) - trees_.begin());
    for (const auto& [first_row, moves, hero_class] : decisions_) {
      const auto weight = static_cast<float>(term.weight + term.by_class[hero_class]);
      for (std::size_t row = first_row; row < first_row + moves; ++row)
        sums[row] += weight * (column[row] - column[first_row]);
    }
  };
  std::ranges::for_each(model.terms, add);
  for (const agents::Zone zone : agents::all_zones)
    add({total_worth(zone), model.worth_weights[static_cast<std::size_t>(zone)]});
  return sums;
}

double RegretSample::regret(const Model& judge, const Model& chooser) const {
  const std::vector<float> judged = scores(judge);
  const std::vector<float> chosen = scores(chooser);
  double total = 0;
  for (const auto& [first_row, moves, hero_class] : decisions_) {
    const auto by_judge = std::span(judged).subspan(first_row, moves);
    const auto by_chooser = std::span(chosen).subspan(first_row, moves);
    total += std::ranges::max(by_judge) -
             by_judge[std::ranges::max_element(by_chooser) - by_chooser.begin()];
  }
  // The sample has half of the decisions of two seats a game.
  return score_unit * total / std::max(games_, 1);
}

}  // namespace evocard::cardplay
