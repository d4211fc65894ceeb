#include "evocard/connect6/features.hpp"

#include <map>

#include "common/catch.hpp"
#include "evocard/connect6/candidates.hpp"
#include "evocard/connect6/openings.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

/// Those that are not zero, and whose names hold `part`.
std::map<std::string, int> features_named(const std::string& part, const Board& board) {
  const Features features = FeatureCounter().count(board);
  std::map<std::string, int> found;
  for (std::size_t at = 0; const std::string& name : feature_names()) {
    const auto count = static_cast<int>(features.at(at++));
    if (count != 0 && name.find(part) != std::string::npos) found[name] = count;
  }
  return found;
}

}  // namespace

TEST_CASE("A line counts once, by its best shape") {
  using Counts = std::map<std::string, int>;
  CHECK(features_named("_lines", board_of("JJ KJ", "")) ==
        Counts{{"mover_open_one_lines", 6}, {"mover_open_two_lines", 1}});
  // In the corner, each of the three lines has one window.
  CHECK(features_named("waiter", board_of("JJ", "AA")) ==
        Counts{{"waiter_closed_one", 3}, {"waiter_closed_one_lines", 3}});
}

TEST_CASE("A fork is an empty point where two lines have a prospect") {
  // A stone on JJ makes four in its row, and an open three in its column.
  CHECK(features_named("mover_fork_four_open_three", board_of("GJ HJ IJ JH JI", "")).size() == 1);
  CHECK(features_named("mover_fork_four_open_three", board_of("GJ HJ IJ JH JI", "JJ")).empty());
  CHECK(features_named("fork", board_of("JJ", "")).empty());
}

TEST_CASE("Features do not change when the board is turned") {
  FeatureCounter counter;
  for (const Board& board : sample_positions(10, 4)) {
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
      Board image;
      for (Point point = 0; point < point_count; ++point) {
        if (const auto colour = board.at(point)) image.place(transformed(point, symmetry), *colour);
      }
      image.give_turn_to(board.to_move());
      REQUIRE(counter.count(image) == counter.count(board));
    }
  }
}

TEST_CASE("The best candidates come in the order of the whole evaluation") {
  Evaluator evaluator(tuned_weights());
  for (const Board& board : sample_positions(5, 5)) {
    std::vector<Move> moves;
    generate_candidates(board, defence_of(board), {12, 6, 30, 21}, evaluator, moves);
    CHECK(std::ranges::is_sorted(std::span(moves).first(21), {},
                                 [&](Move move) { return evaluator.evaluate(board.after(move)); }));
  }
}
