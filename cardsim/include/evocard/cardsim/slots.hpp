#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "evocard/cardsim/basics.hpp"

namespace evocard::cardsim {

/// Names a character in play: 0 and 8 are the heroes, and 1-7 and 9-15 their minions. A minion
/// keeps its slot while its neighbours come and go, so a slot says nothing of its place on the
/// board. A later minion may get the slot of a dead one.
using Slot = int;
constexpr int slot_count = 16;
constexpr Slot no_slot = slot_count;

constexpr Slot hero_of(Side side) { return side * 8; }
constexpr Side side_of(Slot slot) { return slot >> 3; }
constexpr bool is_hero(Slot slot) { return (slot & 7) == 0; }

/// A set of slots, one bit each. `&`, `|` and `-` are intersection, union and difference, and a
/// loop visits the slots in ascending order.
struct Characters {
  std::uint16_t bits;

  /// `no_slot` gives the empty set.
  static constexpr Characters only(Slot slot) { return {static_cast<std::uint16_t>(1U << slot)}; }
  static constexpr Characters of_side(Side side) {
    return {static_cast<std::uint16_t>(0xFFU << (side * 8))};
  }

  constexpr explicit operator bool() const { return bits != 0; }
  [[nodiscard]] constexpr bool has(Slot slot) const { return ((bits >> slot) & 1) != 0; }
  /// `no_slot` if the set is empty.
  [[nodiscard]] constexpr Slot first() const { return std::countr_zero(bits | 1U << no_slot); }
  [[nodiscard]] constexpr int count() const;
  /// A set written with side 0 as the friendly one, as `side` means it.
  [[nodiscard]] constexpr Characters seen_by(Side side) const {
    return {std::rotl(bits, side * 8)};
  }

  constexpr Characters operator&(Characters rhs) const {
    return {static_cast<std::uint16_t>(bits & rhs.bits)};
  }
  constexpr Characters operator|(Characters rhs) const {
    return {static_cast<std::uint16_t>(bits | rhs.bits)};
  }
  constexpr Characters operator~() const { return {static_cast<std::uint16_t>(~bits)}; }
  constexpr Characters operator-(Characters rhs) const { return *this & ~rhs; }
  constexpr void operator&=(Characters rhs) { *this = *this & rhs; }
  constexpr void operator|=(Characters rhs) { *this = *this | rhs; }
  constexpr void operator-=(Characters rhs) { *this = *this - rhs; }
  bool operator==(const Characters&) const = default;

  struct Iterator {
    unsigned rest;
    constexpr Slot operator*() const { return std::countr_zero(rest); }
    constexpr void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits}; }
  static constexpr Iterator end() { return {0}; }
};

namespace detail {

// The baseline x86-64 has no instruction for this, and std::popcount would be a library call.
constexpr auto bits_in_byte = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
  return counts;
}();

}  // namespace detail

constexpr int Characters::count() const {
  return detail::bits_in_byte[bits & 0xFF] + detail::bits_in_byte[bits >> 8];
}

}  // namespace evocard::cardsim
