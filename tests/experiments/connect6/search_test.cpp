#include "evocard/connect6/search.hpp"

#include "common/catch.hpp"
#include "evocard/connect6/bench.hpp"
#include "evocard/connect6/openings.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

TEST_CASE("Alpha-beta, PVS and MTD(f) return the same values, with or without kept moves") {
  const bool threat_search = GENERATE(false, true);
  const auto rows =
      bench(sample_positions(8, 1), tuned_weights(), threat_search ? 3 : 4, threat_search);
  REQUIRE(rows.size() == 6);
  for (const BenchRow& row : rows) CHECK(row.values == rows[0].values);
  const BenchRow& plain_mtdf = rows[4];
  const BenchRow& keeping_mtdf = rows[5];
  CHECK(keeping_mtdf.nodes == plain_mtdf.nodes);
  CHECK(keeping_mtdf.move_generations < plain_mtdf.move_generations);
}

TEST_CASE("A table that is far too small changes no value") {
  Search roomy(tuned_weights(), {.threat_search = false});
  Search cramped(tuned_weights(), {.threat_search = false, .table_bits = 4});
  for (const Board& board : sample_positions(6, 2)) {
    CHECK(cramped.run(board, {.depth = 4}).value == roomy.run(board, {.depth = 4}).value);
  }
}

TEST_CASE("A budget in nodes is kept, and repeats whatever was searched before") {
  Search search(tuned_weights(), {});
  const Board board = game_of("JJ IHHJ").board();
  const SearchResult first = search.run(board, {.nodes = 5000});
  search.run(game_of("JJ IHHJ KKLL").board(), {.nodes = 5000});
  const SearchResult again = search.run(board, {.nodes = 5000});
  CHECK(first.nodes == 5001);
  CHECK(again.move == first.move);
  CHECK(again.value == first.value);
  CHECK(again.move_generations == first.move_generations);
}

TEST_CASE("The search wins before it blocks, and blocks before anything else") {
  Search search(tuned_weights(), {.table_bits = 12});
  const Budget budget{.nodes = GENERATE(1, 2000)};
  const Board both = board_of("AA BA CA DA EA", "HJ IJ JJ KJ");
  const Move win = search.run(both, budget).move;
  CHECK(both.after(win).has_six(black));
  CHECK_FALSE(win.is_lone());
  const Board threatened = board_of("AA BA CA", "HJ IJ JJ KJ");
  CHECK_FALSE(threatened.after(search.run(threatened, budget).move).has_four(white));
}

TEST_CASE("The search stops a quickly found win by threats, or knows that it has lost") {
  Search search(tuned_weights(), {.table_bits = 14});
  ThreatSearch threats(14);
  BudgetMeter meter;
  int stopped = 0;
  std::vector<Board> boards = sample_positions(30, 3);
  boards.push_back(board_of("AA", "JJ KJ JK"));
  for (const Board& board : boards) {
    Board passed = board;
    passed.give_turn_to(other(board.to_move()));
    if (threats.find_win(passed, meter, 90).turns == 0) continue;
    const SearchResult result = search.run(board, {.depth = 3});
    if (is_loss(result.value)) continue;
    CHECK(threats.find_win(board.after(result.move), meter, 90).turns == 0);
    ++stopped;
  }
  CHECK(stopped > 10);
}

TEST_CASE("The search defends against wins that its short threat searches cannot find") {
  constexpr int short_limit = 48;
  constexpr int long_limit = 768;
  Search search(hand_set_weights(), {.table_bits = 14});
  ThreatSearch threats(14);
  Evaluator evaluator(hand_set_weights());
  BudgetMeter meter;
  int tempted = 0;
  for (const Board& board : sample_positions(80, 6)) {
    const SearchResult result = search.run(board, {.depth = 2});
    if (is_loss(result.value) || result.is_proved_win) continue;
    CHECK(threats.find_win(board.after(result.move), meter, long_limit).turns == 0);
    std::vector<Move> moves;
    generate_candidates(board, defence_of(board), {4, 1, 4, 0}, evaluator, moves);
    tempted += static_cast<int>(std::ranges::any_of(moves, [&](Move move) {
      const ThreatResult win = threats.find_win(board.after(move), meter, long_limit);
      return win.turns > 0 && win.nodes > short_limit;
    }));
  }
  CHECK(tempted > 5);
}

TEST_CASE("Every move is legal to the last empty point") {
  const int empty = GENERATE(1, 2, 3, 4, 9, 40);
  std::vector<Point> points = empty_points({});
  Random(empty).shuffle(points);
  Game game;
  for (const Point point : std::span(points).subspan(empty)) {
    // No line of this pattern has more than two stones of one colour together.
    game.place(Move(point), (column_of(point) / 2 + row_of(point)) % 2 == 0 ? black : white);
  }
  Search search(tuned_weights(), {.table_bits = 12});
  while (!game.is_over()) REQUIRE_NOTHROW(game.play(search.run(game.board(), {.nodes = 300}).move));
}
