#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "evocard/cardsim/basics.hpp"

namespace evocard::cardsim::detail {

/// Where a character's numbers are kept: 0 and 8 are the heroes, 1-7 and 9-15 their minions.
/// A minion keeps its slot when its neighbours come and go; a Row has the order on the table.
using Slot = int;
constexpr int slot_count = 16;
constexpr Slot no_slot = slot_count;

constexpr Slot hero_of(Side side) { return side * 8; }
constexpr Side side_of(Slot slot) { return slot >> 3; }
constexpr bool is_hero(Slot slot) { return (slot & 7) == 0; }

/// A set of slots. Selecting characters is a few operations on these.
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

constexpr Characters nobody{0};
constexpr Characters everybody{0xFFFF};
constexpr Characters heroes{0x0101};
constexpr Characters minions = ~heroes;

// The baseline x86-64 has no instruction for this, and std::popcount would be a library call.
constexpr auto bits_in_byte = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
  return counts;
}();

constexpr int Characters::count() const {
  return bits_in_byte[bits & 0xFF] + bits_in_byte[bits >> 8];
}

/// One side's minions from left to right, a slot in each four bits. No minion's slot is zero.
class Row {
 public:
  [[nodiscard]] constexpr int size() const {
    return (static_cast<int>(std::bit_width(slots_)) + 3) / 4;
  }
  [[nodiscard]] constexpr bool full() const { return slots_ >> (4 * (max_board - 1)) != 0; }
  constexpr Slot operator[](int place) const {
    return static_cast<Slot>(slots_ >> (4 * place)) & 15;
  }

  [[nodiscard]] constexpr int place_of(Slot slot) const {
    constexpr std::uint32_t ones = 0x11111111;
    const std::uint32_t differences = slots_ ^ (ones * slot);
    return std::countr_zero((differences - ones) & ~differences & (ones * 8)) / 4;
  }

  [[nodiscard]] constexpr Characters neighbours(Slot slot) const {
    const auto three =
        static_cast<Slot>((std::uint64_t{slots_} << 4) >> (4 * place_of(slot)) & 0xFFF);
    return (Characters::only(three & 15) | Characters::only(three >> 8)) & minions;
  }

  constexpr void insert(int place, Slot slot) {
    const std::uint32_t left = slots_ & below(place);
    slots_ = left | static_cast<std::uint32_t>(slot) << (4 * place) | (slots_ ^ left) << 4;
  }

  constexpr void erase(int place) {
    slots_ = (slots_ & below(place)) | (slots_ >> 4 & ~below(place));
  }

  bool operator==(const Row&) const = default;

 private:
  static constexpr std::uint32_t below(int place) { return (1U << (4 * place)) - 1; }

  std::uint32_t slots_ = 0;
};

}  // namespace evocard::cardsim::detail
