#pragma once

#include <span>
#include <vector>

#include "evocard/agents/scorer.hpp"

namespace evocard::cardplay {

/// A decision from a real game.
struct Situation {
  cardsim::GameState game;
  std::vector<cardsim::Move> moves;
  std::size_t first_row = 0;

  /// Its part of a column that has a row for each move of each situation.
  [[nodiscard]] std::span<const float> rows_of(std::span<const float> column) const {
    return column.subspan(first_row, moves.size());
  }
  /// The index of the first of the moves that score best.
  [[nodiscard]] std::size_t choice(std::span<const float> scores) const;
};

/// Decisions with the position after each move worked out once, so that asking a policy about all
/// of them costs less than a few games. They borrow their cards.
struct Situations {
  std::vector<Situation> situations;
  std::vector<cardsim::GameState> next_positions;  ///< One for each row.
  int games = 0;                                   ///< That were played to find them.

  /// Adds the decision that is due, if it has a choice and is not a mulligan.
  void add(const cardsim::GameState& game, Seed seed);

  [[nodiscard]] std::vector<float> scores(agents::Scorer scorer) const;
  /// A column for each tree.
  [[nodiscard]] std::vector<std::vector<float>> values(const agents::Language& language,
                                                       std::span<const gp::Tree> trees,
                                                       const agents::Worths& worths) const;
};

/// Up to `count` decisions among three or more moves, from mirror games of `greedy`. They depend
/// only on the arguments.
Situations greedy_situations(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks,
                             int count);

}  // namespace evocard::cardplay
