#include "evocard/connect6/attacks.hpp"

#include <optional>

namespace evocard::connect6 {
namespace {

/// How many points are tried for the spare stone when one stone makes both threats.
constexpr int spare_stone_choices = 16;

}  // namespace

AttackGenerator::LineSummary AttackGenerator::summarise(Line line) {
  LineSummary summary{};
  const Windows windows = windows_of(line);
  const Bits strikes = cells_of(windows.threes) & line.empty();
  for_each_bit(cells_of(windows.ones) & line.empty(), [&](int cell) {
    const Bits through = windows_through(cell);
    summary.promise[cell] = std::popcount(through & windows.ones & ~windows.twos) +
                            3 * std::popcount(through & windows.twos & ~windows.threes);
    if ((strikes & bit(cell)) != 0) {
      summary.single_threats |= bit(cell);
      if (threats_on(line.with(bit(cell))) >= 2) summary.double_threats |= bit(cell);
      return;
    }
    const Bits later_partners = cells_of(through & windows.twos) & line.empty() & -bit(cell + 1);
    for_each_bit(later_partners & ~strikes, [&](int partner) {
      if (summary.pair_count < summary.pairs.size() &&
          threats_on(line.with(bit(cell) | bit(partner))) >= 2) {
        summary.pairs[summary.pair_count++] = {std::uint8_t(cell), std::uint8_t(partner)};
      }
    });
  });
  return summary;
}

/// The work for one position.
class AttackGenerator::Pass {
 public:
  Pass(const Board& board, LineMemo<LineSummary>& memo, std::vector<ScoredMove>& attacks)
      : board_(board), attacker_(board.to_move()), memo_(memo), attacks_(attacks) {}

  void run() {
    const Defence defence = defence_of(board_);
    if (defence.stones == Defence::hopeless) return;
    find_strikes();
    for (const Move block : defence.blocks) {
      if (block.is_lone()) {
        add_moves_with(block.first, 0);
      } else {
        add(block.first, block.second);
      }
    }
    if (defence.stones > 0) return;
    for (std::size_t index = 0; index < strikes_.size(); ++index) {
      add_moves_with(strikes_[index], index + 1);
    }
    board_.for_each_line_with(2, attacker_, [&](int index) {
      const LineSummary summary = summary_of(index);
      const LinePath& path = geometry.paths[index];
      for (int pair = 0; pair < summary.pair_count; ++pair) {
        add(path.point(summary.pairs[pair][0]), path.point(summary.pairs[pair][1]));
      }
    });
  }

 private:
  const LineSummary& summary_of(int index) {
    const Line line = board_.line(index, attacker_);
    return memo_.get(line, 1, [&] { return summarise(line); });
  }

  static int threats_at(const LineSummary& summary, int cell) {
    return (summary.single_threats >> cell & 1) + (summary.double_threats >> cell & 1);
  }

  void find_strikes() {
    board_.for_each_line_with(3, attacker_, [&](int index) {
      const LineSummary& summary = summary_of(index);
      for_each_bit(summary.single_threats, [&](int cell) {
        const Point point = geometry.paths[index].point(cell);
        if (threats_[point] == 0) strikes_.push_back(point);
        threats_[point] += threats_at(summary, cell);
      });
    });
  }

  void add_moves_with(Point point, std::size_t first_strike) {
    for (std::size_t index = first_strike; index < strikes_.size(); ++index) {
      if (strikes_[index] != point) add(point, strikes_[index]);
    }
    for (const auto [index, cell] : geometry.crossings[point]) {
      const Line line = board_.line(index, attacker_);
      const Bits partners = cells_of(windows_of(line).twos & windows_through(cell)) & line.empty();
      const LinePath& path = geometry.paths[index];
      for_each_bit(partners & ~bit(cell), [&](int partner) {
        if (threats_[path.point(partner)] == 0) add(point, path.point(partner));
      });
    }
    if (threats_[point] < 2) return;
    for (const auto& spare : spare_stones()) add(point, spare.point);
  }

  const BestPoints& spare_stones() {
    if (spare_stones_) return *spare_stones_;
    std::array<std::uint8_t, point_count> promise{};
    board_.for_each_line_with(1, attacker_, [&](int index) {
      const LineSummary& summary = summary_of(index);
      const LinePath& path = geometry.paths[index];
      for_each_bit(path.cells,
                   [&](int cell) { promise[path.point(cell)] += summary.promise[cell]; });
    });
    BestPoints& best = spare_stones_.emplace(spare_stone_choices);
    for (Point point = 0; point < point_count; ++point) {
      if (promise[point] > 0 && threats_[point] == 0) best.offer(point, promise[point]);
    }
    return best;
  }

  int promise_of(Point point) {
    if (promise_[point] == 0) {
      promise_[point] = 1;
      for (const auto [index, cell] : geometry.crossings[point]) {
        promise_[point] += summary_of(index).promise[cell];
      }
    }
    return promise_[point];
  }

  void add(Point one, Point another) {
    int threats = threats_[one] + threats_[another];
    int spent = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
      const Crossing here = geometry.crossings[one][direction];
      const Crossing there = geometry.crossings[another][direction];
      if (here.line != there.line) continue;
      // On a shared line the stones work together, and what they threaten with is used up.
      const Line line = board_.line(here.line, attacker_).with(bit(here.cell) | bit(there.cell));
      const LineSummary& summary = summary_of(here.line);
      const int together = threats_on(line);
      threats += together - threats_at(summary, here.cell) - threats_at(summary, there.cell);
      if (together > 0) spent = summary.promise[here.cell] + summary.promise[there.cell];
    }
    if (threats < 2) return;
    const int promise = promise_of(one) + promise_of(another) - spent;
    attacks_.push_back({{one, another}, promise + (threats > 2 ? decisive : 0)});
  }

  const Board& board_;
  Colour attacker_;
  LineMemo<LineSummary>& memo_;
  std::vector<ScoredMove>& attacks_;
  /// The points where one stone makes a threat, and how many each point makes.
  boost::container::static_vector<Point, point_count> strikes_;
  std::array<std::uint8_t, point_count> threats_{};
  /// Zero until it is first needed.
  std::array<std::uint8_t, point_count> promise_{};
  std::optional<BestPoints> spare_stones_;
};

void AttackGenerator::generate(const Board& board, std::vector<ScoredMove>& attacks) {
  const auto start = std::ssize(attacks);
  Pass(board, memo_, attacks).run();
  std::sort(attacks.begin() + start, attacks.end());
  attacks.erase(std::unique(attacks.begin() + start, attacks.end()), attacks.end());
}

}  // namespace evocard::connect6
