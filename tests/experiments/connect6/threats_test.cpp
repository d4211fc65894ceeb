#include "evocard/connect6/threats.hpp"

#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/connect6/search.hpp"
#include "naive.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

/// Plays the search against every defence, and checks by the naive rules that it always wins.
bool converts(Search& search, const Board& board, int turns_left) {
  const SearchResult result = search.run(board, {.nodes = 30'000});
  if (!result.is_proved_win || turns_left == 0) return false;
  if (board.at(result.move.first) || board.at(result.move.second)) return false;
  const Board next = board.after(result.move);
  if (next.has_six(board.to_move())) return true;
  if (!naive::windows(next, next.to_move(), 4).empty()) return false;
  if (naive::windows(next, board.to_move(), 4).empty()) return false;
  return std::ranges::all_of(naive::blocks(next), [&](Move block) {
    return !block.is_lone() && converts(search, next.after(block), turns_left - 1);
  });
}

}  // namespace

TEST_CASE("The blocks are those that a naive scan finds") {
  Random random(4);
  std::array<int, 4> seen{};
  for (int round = 0; round < 300; ++round) {
    const Board board = crowded_board(random, 8, 22, 0.25);
    const Defence defence = defence_of(board);
    ++seen[defence.stones];
    std::vector<Move> expected = naive::blocks(board);
    if (std::ranges::any_of(expected, &Move::is_lone)) {
      std::erase_if(expected, [](Move block) { return !block.is_lone(); });
    }
    REQUIRE(std::ranges::is_permutation(defence.blocks, expected));
    REQUIRE((defence.stones == 0) == naive::windows(board, white, 4).empty());
  }
  CHECK(std::ranges::min(seen) > 10);
}

TEST_CASE("One stone blocks two fours where they cross") {
  const Defence defence = defence_of(board_of("EJ JE", "FJ GJ HJ IJ JF JG JH JI"));
  REQUIRE(defence.stones == 1);
  CHECK(to_string(defence.blocks.at(0)) == "JJ");
}

TEST_CASE("No double threat is missed unless one of its stones is spare") {
  Random random(5);
  AttackGenerator generator;
  int checked = 0;
  for (int round = 0; round < 12; ++round) {
    const Board board = crowded_board(random, 8, 16, 0.55);
    if (board.has_four(black)) continue;
    std::vector<ScoredMove> attacks;
    generator.generate(board, attacks);
    std::vector<Point> points = empty_points(board);
    std::erase_if(points,
                  [&](Point point) { return defence_of(board.after(Move(point))).stones >= 2; });
    for (std::size_t i = 0; i < points.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Move move(points[i], points[j]);
        const Board next = board.after(move);
        if (next.has_four(white) || defence_of(next).stones < 2) continue;
        ++checked;
        CHECK(std::ranges::count(attacks, move, &ScoredMove::move) == 1);
      }
    }
  }
  CHECK(checked > 20);
}

TEST_CASE("A win by threats holds against every defence") {
  Random random(6);
  Search search(hand_set_weights(), {.table_bits = 14});
  ThreatSearch threats(10);
  int wins = 0;
  for (int round = 0; round < 150; ++round) {
    const Board board = crowded_board(random, 9, 22);
    BudgetMeter meter;
    if (board.has_four(black)) continue;
    const ThreatResult result = threats.find_win(board, meter, 200, 5);
    if (result.turns < 3) continue;
    ++wins;
    CHECK(converts(search, board, result.turns));
    CHECK(threats.find_win(board, meter, result.nodes, 5).turns == result.turns);
  }
  CHECK(wins > 10);
}

TEST_CASE("All forty reference positions are won") {
  if (testing::skip_without_shared()) return;
  const std::string text = testing::contents(testing::shared_file("connect6/forced_wins.jsonl"));
  Search search(tuned_weights(), {.table_bits = 14});
  int won = 0;
  for (const std::string_view line : split_lines(trim(text))) {
    const auto position = nlohmann::json::parse(line);
    Game game;
    for (const auto& move : position["moves"]) game.play(parse_move(move.get<std::string>()));
    const Colour attacker = game.board().to_move();
    while (!game.is_over()) {
      const SearchResult result = search.run(game.board(), {.nodes = 30'000});
      if (game.board().to_move() == attacker) REQUIRE(result.is_proved_win);
      game.play(result.move);
    }
    won += game.winner() == attacker ? 1 : 0;
  }
  CHECK(won == 40);
}
