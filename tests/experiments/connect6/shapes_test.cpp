#include "evocard/connect6/shapes.hpp"

#include <map>
#include <set>

#include "common/catch.hpp"
#include "evocard/connect6/candidates.hpp"
#include "evocard/gp/tree_io.hpp"
#include "naive.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

bool wins_next_turn(const std::string& cells) {
  for (std::size_t start = 0; start + 6 <= cells.size(); ++start) {
    const std::string six = cells.substr(start, 6);
    if (six.find('#') == std::string::npos && std::ranges::count(six, 'x') >= 4) return true;
  }
  return false;
}

/// Whether the eight cells can grow to a four that no single stone stops.
bool is_open(const std::string& cells) {
  const bool is_threat = std::count(cells.begin() + 1, cells.end() - 1, 'x') >= 4;
  for (int cell = is_threat ? 0 : 1; cell < (is_threat ? 8 : 7); ++cell) {
    if (cells[cell] != '.') continue;
    std::string next = cells;
    next[cell] = is_threat ? '#' : 'x';
    if (is_threat && !wins_next_turn(next)) return false;
    if (!is_threat && is_open(next)) return true;
  }
  return is_threat;
}

ShapeCounts scanned_counts(const Board& board, Colour colour) {
  static std::map<std::string, bool> known;
  ShapeCounts counts{};
  for (const naive::Window& window : naive::windows(board, colour, 1)) {
    if (!known.contains(window.cells)) known[window.cells] = is_open(window.cells);
    ++counts[Shape{static_cast<int>(window.gaps.size()), known[window.cells] ? 2 : 1}.index()];
  }
  return counts;
}

ShapeCounts table_counts(const Board& board, Colour colour) {
  ShapeCounts counts{};
  board.for_each_line_with(1, colour, [&](int index) {
    std::ranges::transform(counts, count_shapes(board.line(index, colour)), counts.begin(),
                           std::plus());
  });
  return counts;
}

}  // namespace

TEST_CASE("A four is open if both ends have room") {
  const auto windows_of_shape = [](const Board& board, Shape shape) {
    return table_counts(board, black)[shape.index()];
  };
  const Shape open_four{.needs = 2, .stops = 2};
  const Shape closed_four{.needs = 2, .stops = 1};
  CHECK(windows_of_shape(board_of("HJ IJ JJ KJ", ""), open_four) == 1);
  CHECK(windows_of_shape(board_of("HJ IJ JJ KJ", "MJ"), open_four) == 0);
  CHECK(windows_of_shape(board_of("AJ BJ CJ DJ", ""), closed_four) == 1);
  CHECK(windows_of_shape(board_of("HJ IJ JJ KJ", "GJ MJ"), closed_four) == 0);
}

TEST_CASE("The tables count the shapes that a naive scan does") {
  Random random(1);
  std::set<int> seen;
  for (int round = 0; round < 60; ++round) {
    const Board board = crowded_board(random, 7 + round % 13, 5 + 3 * round, 0.7);
    for (const Colour colour : {black, white}) {
      const ShapeCounts counts = table_counts(board, colour);
      REQUIRE(counts == scanned_counts(board, colour));
      for (int shape = 0; shape < shape_count; ++shape) {
        if (counts[shape] > 0) seen.insert(shape);
      }
    }
  }
  CHECK(seen.size() == shape_count);
}

TEST_CASE("The evaluation weighs the counts and adds the tree") {
  Weights weights = hand_set_weights();
  weights.tree = gp::parse_formula(tree_primitives(), "mover_open_two - 2 * waiter_closed_three");
  Evaluator evaluator(weights);
  Random random(2);
  for (int round = 0; round < 10; ++round) {
    const Board board = crowded_board(random, 9, 25);
    const ShapeCounts mover = scanned_counts(board, black);
    const ShapeCounts waiter = scanned_counts(board, white);
    double sum = weights.tempo + 100 * (mover[3] - 2 * waiter[4]);
    for (int shape = 0; shape < quiet_shape_count; ++shape)
      sum += weights.mover[shape] * mover[shape];
    for (int shape = 0; shape < shape_count; ++shape) sum -= weights.waiter[shape] * waiter[shape];
    CHECK(evaluator.evaluate(board) == sum);
  }
}

TEST_CASE("Candidates are legal, distinct, block every four and come in order of evaluation") {
  Evaluator evaluator(hand_set_weights());
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    const Board board = crowded_board(random, 9, 26, 0.4);
    const Defence defence = defence_of(board);
    if (defence.stones == Defence::hopeless || board.has_four(black)) continue;
    std::vector<Move> moves;
    generate_candidates(board, defence, {8, 4, 10, 8}, evaluator, moves);
    REQUIRE(!moves.empty());
    CHECK(std::set(moves.begin(), moves.end()).size() == moves.size());
    std::vector<Value> values_for_white;
    for (const Move move : moves) {
      REQUIRE_FALSE((move.is_lone() || board.at(move.first) || board.at(move.second)));
      REQUIRE_FALSE(board.after(move).has_four(white));
      values_for_white.push_back(evaluator.evaluate(board.after(move)));
    }
    CHECK(std::ranges::is_sorted(values_for_white));
  }
}
