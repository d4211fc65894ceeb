#include "evocard/connect6/candidates.hpp"

#include <bitset>

#include "evocard/connect6/ranking.hpp"

namespace evocard::connect6 {
namespace {

/// How far along a line one stone changes the gain of another: both lie in one 6-8 window.
constexpr int reach = winning_length + 1;

/// The gain of every point, and of pairs of them.
class PointRanks {
 public:
  PointRanks(const Board& board, Evaluator& evaluator) : board_(board), evaluator_(evaluator) {
    for (int index = 0; index < line_count; ++index) {
      const LinePath path = geometry.paths[index];
      if (path.cells < bit(winning_length - 1)) continue;
      const Evaluator::Gains& gains = evaluator.gains(line(index), path.cells);
      const int length = std::bit_width(path.cells);
      for (int cell = 0; cell < length; ++cell) gains_[path.point(cell)] += gains[cell];
    }
  }

  [[nodiscard]] Value gain(Point point) const { return gains_[point]; }

  [[nodiscard]] BestPoints best(int wanted) const {
    BestPoints best(wanted);
    for (int row = 0; row < board_size; ++row) {
      for_each_bit(line(row).empty(), [&](int column) {
        best.offer(point_at(column, row), gains_[point_at(column, row)]);
      });
    }
    return best;
  }

  /// Visits each empty point near `first` on its lines, with its gain once `first` is played.
  void for_each_neighbour(Point first, std::invocable<Point, Value> auto&& visit) {
    for (const auto [index, cell] : geometry.crossings[first]) {
      const LinePath path = geometry.paths[index];
      const Line played = line(index).with(bit(cell));
      const Evaluator::Gains before = evaluator_.gains(line(index), path.cells);
      const Evaluator::Gains& after = evaluator_.gains(played, path.cells);
      const Bits near = bit(cell + reach + 1) - bit(std::max(cell - reach, 0));
      for_each_bit(played.empty() & near, [&](int neighbour) {
        const Point point = path.point(neighbour);
        visit(point, gains_[point] + after[neighbour] - before[neighbour]);
      });
    }
  }

 private:
  [[nodiscard]] Line line(int index) const { return board_.line(index, board_.to_move()); }

  const Board& board_;
  Evaluator& evaluator_;
  std::array<Value, point_count> gains_{};
};

using ScoredMoves =
    boost::container::static_vector<ScoredMove, BestPoints::capacity * BestPoints::capacity>;

void add_forced_pairs(const Defence& defence, PointRanks& ranks, ScoredMoves& scored) {
  for (const Move block : defence.blocks) {
    Value second_gain = ranks.gain(block.second);
    ranks.for_each_neighbour(block.first, [&](Point point, Value gain) {
      if (point == block.second) second_gain = gain;
    });
    scored.push_back({block, ranks.gain(block.first) + second_gain});
  }
}

void add_free_pairs(const Defence& defence, Breadth breadth, PointRanks& ranks,
                    ScoredMoves& scored) {
  const int wanted_points =
      defence.stones > 0 ? breadth.beside_block : breadth.points + breadth.partners;
  const BestPoints best = ranks.best(std::min(wanted_points, BestPoints::capacity));
  // A point that has been a first stone is no longer a partner, so no pair comes twice.
  std::bitset<point_count> paired;
  const auto pair_up = [&](Point first, int wanted) {
    paired.set(first);
    std::bitset<point_count> seen = paired;
    BestPoints partners(wanted);
    const auto offer = [&](Point point, Value gain) {
      if (!seen[point]) partners.offer(point, gain);
      seen[point] = true;
    };
    ranks.for_each_neighbour(first, offer);
    for (const auto [point, gain] : best) offer(point, gain);
    for (const auto [point, gain] : partners) {
      scored.push_back({{first, point}, ranks.gain(first) + gain});
    }
  };
  for (const Move block : defence.blocks) pair_up(block.first, breadth.beside_block);
  if (defence.stones > 0) return;
  for (int rank = 0; rank < breadth.points && best.begin() + rank != best.end(); ++rank) {
    pair_up(best.begin()[rank].point, breadth.partners);
  }
}

}  // namespace

void generate_candidates(const Board& board, const Defence& defence, Breadth breadth,
                         Evaluator& evaluator, std::vector<Move>& moves) {
  PointRanks ranks(board, evaluator);
  ScoredMoves scored;
  if (defence.stones == 2) {
    add_forced_pairs(defence, ranks, scored);
  } else {
    add_free_pairs(defence, breadth, ranks, scored);
  }
  std::sort(scored.begin(), scored.end());
  evaluator.reorder(board,
                    {scored.data(), std::min<std::size_t>(scored.size(), breadth.evaluated)});
  for (const ScoredMove& candidate : scored) moves.push_back(candidate.move);
}

}  // namespace evocard::connect6
