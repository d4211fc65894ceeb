#pragma once

#include <bit>
#include <cstdint>

#include "evocard/cardsim/slots.hpp"

namespace evocard::cardsim::detail {

constexpr Characters nobody{0};
constexpr Characters everybody{0xFFFF};
constexpr Characters heroes{0x0101};
constexpr Characters minions = ~heroes;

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
