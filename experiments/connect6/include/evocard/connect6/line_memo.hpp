#pragma once

#include <vector>

#include "evocard/connect6/lines.hpp"

namespace evocard::connect6 {

/// Remembers what has been worked out about lines. A search meets the same few thousand again and
/// again, while a table of all 3^19 would fit no cache.
template <class LineSummary>
class LineMemo {
 public:
  /// The result is good until the next call. `cells` tells an opposing stone from the edge.
  const LineSummary& get(Line line, Bits cells, std::invocable auto&& summarise) {
    const std::uint64_t key = line.own | std::uint64_t{line.usable} << board_size |
                              std::uint64_t{cells} << 2 * board_size;
    Slot& slot = slots_[key * 0x9e3779b97f4a7c15 >> (64 - index_bits)];
    if (slot.key != key) [[unlikely]] {
      slot = {key, summarise()};
    }
    return slot.summary;
  }

 private:
  static constexpr int index_bits = 13;

  struct Slot {
    std::uint64_t key = 0;  // No line has this key, since every line has a cell.
    LineSummary summary;
  };

  std::vector<Slot> slots_ = std::vector<Slot>(1 << index_bits);
};

}  // namespace evocard::connect6
