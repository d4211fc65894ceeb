#pragma once

#include <span>
#include <utility>
#include <vector>

#include "evocard/agents/language.hpp"
#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// One zone in each of a batch of games. In a column about them, card c of game g has the row
/// c * width + g, so that an aggregate is a few operations on whole vectors.
struct ZoneBatch {
  std::span<const cardsim::GameState> games;
  cardsim::Side owner;
  bool is_hand;
  std::size_t width;

  /// Writes `of_minion` or `of_held` for each card. Rows without a card stay as they were.
  [[gnu::always_inline]] void fill(float* column, auto of_minion, auto of_held) const {
    for (const cardsim::GameState& game : games) {
      float* row = column++;
      const auto write = [&](auto value) { *std::exchange(row, row + width) = value; };
      const cardsim::PlayerRef player = game.player(owner);
      if (is_hand) {
        for (const cardsim::HeldCardRef held : player.hand()) write(of_held(held));
      } else {
        for (const cardsim::Slot slot : player.board().slots())
          write(of_minion(game, game.character(slot)));
      }
    }
  }
};

/// The words about one card, but for its worth and its name.
std::vector<Word> card_fact_words();

void compute_card_fact(std::size_t fact, const ZoneBatch& zone, float* column);

}  // namespace evocard::agents
