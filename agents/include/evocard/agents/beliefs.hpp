#pragma once

#include <array>
#include <vector>

#include "evocard/cardsim/view.hpp"

namespace evocard::agents {

/// What any player may be taken to know before a game: the well-known decks, and the cards that
/// each class can use.
class Lore {
 public:
  /// Knows the built-in decks.
  explicit Lore(const cardsim::CardPool& cards);

  [[nodiscard]] const std::vector<cardsim::Deck>& decks() const { return decks_; }
  [[nodiscard]] const std::vector<cardsim::CardId>& cards_of(cardsim::HeroClass hero_class) const {
    return class_cards_[static_cast<int>(hero_class)];
  }
  [[nodiscard]] const std::vector<cardsim::CardId>& secrets_of(
      cardsim::HeroClass hero_class) const {
    return class_secrets_[static_cast<int>(hero_class)];
  }

 private:
  std::vector<cardsim::Deck> decks_;
  std::array<std::vector<cardsim::CardId>, cardsim::class_count> class_cards_;
  std::array<std::vector<cardsim::CardId>, cardsim::class_count> class_secrets_;
};

/// Guesses at what one view hides: the unseen cards of the known deck that best fits what the
/// opponent has shown, or cards of its class if none fits. The view must outlive it.
class Beliefs {
 public:
  Beliefs(const Lore& lore, const cardsim::View& view);

  [[nodiscard]] cardsim::Game sample(Random& random) const;

 private:
  using Cards =
      cardsim::detail::InlineVector<cardsim::CardId, cardsim::max_hand + cardsim::max_deck>;

  const Lore& lore_;
  const cardsim::View& view_;
  cardsim::HeroClass hero_class_;
  Cards unseen_;
  int secret_count_;
  bool holds_coin_ = false;
};

}  // namespace evocard::agents
