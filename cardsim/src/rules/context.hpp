#pragma once

#include <array>

#include "evocard/cardsim/detail/program.hpp"

namespace evocard::cardsim::detail {

/// What an ability runs as, which decides the bonuses that its damage and healing get.
enum class Doer : std::uint8_t { character, spell, power };

constexpr int no_place = -1;

/// Whether an offer waits for the mover's pick, and whether one is waiting now.
enum class Asking : std::uint8_t { never, allowed, paused };

/// A card that has just entered a hand.
struct HandPlace {
  CardId card = CardId::none;
  std::uint8_t side = 0;
  std::uint8_t index = 0;
};

/// What the words of a running ability refer to.
struct Context {
  Context(Side controller, Slot self_slot)
      : anchors{everybody, Characters::only(self_slot), nobody, nobody}, side(controller) {}

  Characters& operator[](Anchor anchor) { return anchors[static_cast<int>(anchor)]; }
  Characters operator[](Anchor anchor) const { return anchors[static_cast<int>(anchor)]; }
  [[nodiscard]] Slot self() const { return (*this)[Anchor::self].first(); }

  /// Follows a minion to another slot, or with `no_slot` out of play.
  void follow(Slot from, Slot to) {
    for (const Anchor anchor : {Anchor::self, Anchor::target, Anchor::it}) {
      Characters& named = (*this)[anchor];
      if (named.has(from)) named = (named - Characters::only(from)) | Characters::only(to);
    }
  }

  /// For a block with words of its own. A pause could not keep those, so it never asks.
  [[nodiscard]] Context inner() const {
    Context copy = *this;
    copy.asking = Asking::never;
    return copy;
  }

  std::array<Characters, 4> anchors;
  Side side;
  int amount = 0;
  CardId card = CardId::none;
  std::uint16_t attachment = 0;     ///< The stamp of the attachment that is running, if one is.
  std::int8_t own_hand_index = -1;  ///< A card that asks about the hand does not count itself.
  Doer doer = Doer::character;
  bool drains = false;                   ///< Lifesteal on a card that is no character.
  std::int8_t vacated_place = no_place;  ///< Where the minion of a death stood.
  Asking asking = Asking::never;
  bool cast_from_offer = false;
  bool it_is_set_aside = false;  ///< `it` has left play alive, and can still be copied.
  HandPlace held;                ///< The card that `reprice` changes.
};

}  // namespace evocard::cardsim::detail
