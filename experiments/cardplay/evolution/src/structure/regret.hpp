#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "fitting/model.hpp"
#include "training_games.hpp"

namespace evocard::cardplay {

/// The regression sees only moves that score nearly alike, so it cannot tell when a change lifts a
/// bad move far up. This sample of decisions has all their moves, and can.
class RegretSample {
 public:
  /// It plays so many games of the model. `others` are the trees that may be added to it.
  RegretSample(const Model& model, std::span<const gp::Tree> others, const TrainingGames& games,
               int game_count, Seed seed, GameCount& count);

  /// The chance to win that a seat loses, by the scores of `judge`, if `chooser` picks its moves.
  [[nodiscard]] double regret(const Model& judge, const Model& chooser) const;

 private:
  struct Decision {
    std::size_t first_row;
    std::size_t moves;
    std::size_t hero_class;
  };

  [[nodiscard]] std::vector<float> scores(const Model& model) const;

  std::vector<gp::Tree> trees_;
  std::vector<std::vector<float>> columns_;  ///< One for each tree.
  std::vector<Decision> decisions_;
  int games_;
};

/// How many of a round's games to spend on such a sample: an even number, of about a hundredth.
inline int regret_games(long round_games) {
  constexpr long most_pairs = 150;
  return 2 * static_cast<int>(std::min({round_games / 200 + 1, round_games / 4, most_pairs}));
}

}  // namespace evocard::cardplay
