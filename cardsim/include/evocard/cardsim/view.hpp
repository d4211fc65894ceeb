#pragma once

#include <array>
#include <span>
#include <vector>

#include "evocard/cardsim/game.hpp"

namespace evocard::cardsim {

/// The cards that each side has played face up.
class SeenCards {
 public:
  /// Call before the move is made.
  void note(const Game& game, Move move);
  void add(Side side, CardId card) {
    if (!cards_[side].full()) cards_[side].push_back(card);
  }
  [[nodiscard]] std::span<const CardId> of(Side side) const { return cards_[side]; }

 private:
  std::array<detail::InlineVector<CardId, 120>, 2> cards_;
};

/// A guess at the opponent's hidden cards.
struct HiddenCards {
  std::span<const CardId> hand;
  std::span<const CardId> deck;
  std::span<const CardId> secrets;
};

/// What one player knows. Two games that differ only in the opponent's hand, deck or secrets, or in
/// the order of the player's own deck, give equal views.
class View {
 public:
  View(const Game& game, Side viewer, const SeenCards& seen = {});

  [[nodiscard]] Side viewer() const { return viewer_; }
  [[nodiscard]] const SeenCards& seen() const { return seen_; }

  /// The game with blanks for the hidden cards, and the viewer's deck sorted. When the viewer is
  /// to move, its legal moves are those of the real game.
  [[nodiscard]] const Game& visible() const { return visible_; }

  /// The cards that the view hides; `sample` takes as many of each.
  [[nodiscard]] int hidden_hand_size() const;
  [[nodiscard]] int hidden_deck_size() const;
  [[nodiscard]] int hidden_secret_count() const;

  /// A game that this view could be of: those hidden cards, and the viewer's deck shuffled.
  [[nodiscard]] Game sample(const HiddenCards& hidden, Random& random) const;

 private:
  Game visible_;
  SeenCards seen_;
  Side viewer_;
};

}  // namespace evocard::cardsim
