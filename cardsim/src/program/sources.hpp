#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <variant>

#include "evocard/cardsim/detail/program.hpp"

namespace evocard::cardsim::detail {

namespace source {

/// Cards that are known before the game: named ones, a group, or the collectible ones of a kind.
struct Listed {
  std::array<Slice<CardId>, class_count> by_class = {};
  bool by_enemy_class = false;  ///< Otherwise the owner's class chooses the list.
};
/// The cards of a group that are not among a player's minions.
struct Missing {
  Slice<CardId> group;
  bool of_enemy = false;
};
struct Deck {
  CardFilter filter;
  bool of_enemy = false;
  bool takes = false;  ///< The card leaves the deck, instead of being copied.
};
struct Hand {
  CardFilter filter;
  bool of_enemy = false;
  bool takes = false;
};
struct Graveyard {
  CardFilter filter;
  bool only_this_turn = false;
  bool of_enemy = false;
};
/// The card that the running ability is about.
struct ThatCard {
  CardFilter filter;
};
struct Copy {
  Selector original;
};

}  // namespace source

/// Where an effect gets a card.
struct Source {
  using Kind = std::variant<source::Listed, source::Missing, source::Deck, source::Hand,
                            source::Graveyard, source::ThatCard, source::Copy>;
  Kind kind;
  CardId fallback = CardId::none;  ///< What it gives once it has run out.
};

/// A place in Program::sources.
enum class SourceId : std::uint32_t {};

inline const Source& source_at(const Program& program, SourceId id) {
  return program.sources[static_cast<std::size_t>(id)];
}

}  // namespace evocard::cardsim::detail
