#pragma once

#include <span>
#include <vector>

#include "evocard/gp/problem.hpp"
#include "training_games.hpp"

namespace evocard::cardplay {

/// A fixed set of decisions from games of `greedy`, with some features after each move worked out
/// once. Asking a tree about all of them costs less than one game.
class Probes {
 public:
  /// The decisions depend only on the cards, the decks and the count.
  Probes(const TrainingGames& games, const agents::Language& language,
         std::span<const gp::Node> features, int count);

  /// The index of the move that the tree takes in each decision. Its variables are the features.
  [[nodiscard]] gp::Behaviour choices(const gp::PrimitiveSet& primitives,
                                      const gp::Tree& tree) const;

  /// A row for each move of each decision, and a column for each feature.
  [[nodiscard]] gp::Columns columns() const { return {values_.data(), stride_}; }
  /// The row after each decision's last.
  [[nodiscard]] std::span<const std::size_t> decision_ends() const { return ends_; }
  [[nodiscard]] int games() const { return games_; }

 private:
  std::vector<float> values_;
  std::vector<std::size_t> ends_;
  std::size_t stride_ = 0;
  int games_ = 0;
};

}  // namespace evocard::cardplay
