#pragma once

#include <array>

#include "evocard/cardsim/detail/program.hpp"

namespace evocard::cardsim::detail {

/// What an ability runs as, which decides the bonuses that its damage and healing get.
enum class RunsAs : std::uint8_t { character, spell, power };

constexpr int no_place = -1;

/// Who picks a card from an offer.
enum class Picker : std::uint8_t {
  chance,
  player,
  awaited,  ///< The player, and an offer is open now.
};

/// Context keeps the characters of each anchor in a table.
constexpr int anchor_count = 4;
constexpr bool has_table_entry(Anchor anchor) {
  switch (anchor) {
    case Anchor::anyone:
    case Anchor::self:
    case Anchor::target:
    case Anchor::it: return true;
  }
  return false;
}
static_assert(!has_table_entry(Anchor{anchor_count}));

/// A card that has just entered a hand.
struct HandPlace {
  CardId card = CardId::none;
  std::uint8_t side = 0;
  std::uint8_t index = 0;
};

/// What the words of a running ability refer to.
struct Context {
  Context(Side controller, Slot self_slot) : side(controller) {
    (*this)[Anchor::anyone] = everybody;
    (*this)[Anchor::self] = Characters::only(self_slot);
  }

  Characters& operator[](Anchor anchor) { return anchors[static_cast<int>(anchor)]; }
  Characters operator[](Anchor anchor) const { return anchors[static_cast<int>(anchor)]; }
  [[nodiscard]] Slot self() const { return (*this)[Anchor::self].first(); }

  [[nodiscard]] Side owner(bool of_enemy) const { return of_enemy ? other(side) : side; }

  /// Follows a minion to another slot, or with `no_slot` out of play.
  void follow(Slot from, Slot to) {
    for (const Anchor anchor : {Anchor::self, Anchor::target, Anchor::it}) {
      Characters& named = (*this)[anchor];
      if (named.has(from)) named = (named - Characters::only(from)) | Characters::only(to);
    }
  }

  /// For a block with words of its own. A pause could not keep those, so chance picks.
  [[nodiscard]] Context inner() const {
    Context copy = *this;
    copy.picker = Picker::chance;
    return copy;
  }

  std::array<Characters, anchor_count> anchors{};
  Side side;
  int amount = 0;
  CardId card = CardId::none;
  std::uint16_t attachment = 0;     ///< The stamp of the attachment that is running, if one is.
  std::int8_t own_hand_index = -1;  ///< A card that asks about the hand does not count itself.
  RunsAs runs_as = RunsAs::character;
  bool has_lifesteal = false;            ///< Lifesteal on a card that is no character.
  std::int8_t vacated_place = no_place;  ///< Where the minion of a death stood.
  Picker picker = Picker::chance;
  bool cast_from_offer = false;
  bool it_is_set_aside = false;  ///< `it` has left play alive, and can still be copied.
  HandPlace held;                ///< The card that `reprice` changes.
};

}  // namespace evocard::cardsim::detail
