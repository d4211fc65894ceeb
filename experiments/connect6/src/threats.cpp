#include "evocard/connect6/threats.hpp"

namespace evocard::connect6 {
namespace {

/// Two stones lie in no more windows than this, so more fours cannot be blocked.
constexpr int most_blockable = 2 * direction_count * winning_length;

struct Fours {
  /// The one or two empty points of each.
  boost::container::static_vector<Move, most_blockable> gaps;
  bool unblockable = false;
};

Fours fours_of(const Board& board, Colour colour) {
  Fours fours;
  board.for_each_line_with(4, colour, [&](int index) {
    const Line line = board.line(index, colour);
    const LinePath& path = geometry.paths[index];
    for_each_bit(windows_of(line).fours, [&](int start) {
      const Bits gaps = cells_of(bit(start)) & line.empty();
      if (gaps == 0 || fours.gaps.size() == most_blockable) {
        fours.unblockable = true;
      } else {
        fours.gaps.emplace_back(path.point(std::countr_zero(gaps)),
                                path.point(31 - std::countl_zero(gaps)));
      }
    });
  });
  return fours;
}

}  // namespace

Defence defence_of(const Board& board) {
  const Colour attacker = other(board.to_move());
  if (!board.has_four(attacker)) return {};
  const Fours fours = fours_of(board, attacker);
  Defence defence{.stones = Defence::hopeless, .blocks = {}};
  if (fours.unblockable) return defence;

  const auto first_missed_by = [&](Move block) {
    return std::ranges::find_if(
        fours.gaps, [&](Move gaps) { return !gaps.has(block.first) && !gaps.has(block.second); });
  };
  const auto offer = [&](Move block) {
    const int stones = block.is_lone() ? 1 : 2;
    if (stones < defence.stones) defence = {.stones = stones, .blocks = {}};
    if (stones == defence.stones && std::ranges::count(defence.blocks, block) == 0) {
      defence.blocks.push_back(block);
    }
  };
  // One stone must go in the first four, and the other in the first four that it misses.
  for (const Point one : {fours.gaps[0].first, fours.gaps[0].second}) {
    const auto missed = first_missed_by(Move(one));
    if (missed == fours.gaps.end()) {
      offer(Move(one));
      continue;
    }
    for (const Point another : {missed->first, missed->second}) {
      if (first_missed_by({one, another}) == fours.gaps.end()) offer({one, another});
    }
  }
  return defence;
}

Move completion_of_four(const Board& board, Colour colour) {
  const Fours fours = fours_of(board, colour);
  const auto five = std::ranges::find_if(fours.gaps, &Move::is_lone);
  return five == fours.gaps.end() ? fours.gaps.front() : *five;
}

}  // namespace evocard::connect6
