#include "evocard/maze/routes.hpp"

#include "common/catch.hpp"
#include "evocard/maze/reader.hpp"

using namespace evocard;
using namespace evocard::maze;

TEST_CASE("Simplifying drops bumps, loops and whatever follows the exit") {
  const Maze maze = parse_maze("S..\n..E\n", "file");
  using enum Move;
  const Route moves{north, east, south, west, north, east, east, east, south, west};
  CHECK(letters(simplified(maze, moves)) == "EES");
}

TEST_CASE("Mutation and crossover only ever make simple routes") {
  const Maze maze = GENERATE(textbook_maze(), generate_maze(11, 3));
  Random random(1);
  std::vector<Route> routes{branch(random, maze, {}, 0)};
  int arrived = 0;
  for (int round = 0; round < 300; ++round) {
    Route child = mutate(random, maze, random.pick(routes));
    REQUIRE(simplified(maze, child) == child);
    child = splice(random, maze, random.pick(routes), child);
    REQUIRE(simplified(maze, child) == child);
    arrived += static_cast<int>(maze.end_of(child) == maze.exit());
    routes.push_back(child);
  }
  CHECK(arrived > 0);
}

TEST_CASE("A generated maze is a tree of corridors with dead ends, and reads back") {
  const Maze maze = generate_maze(31, GENERATE(1, 2, 3));
  int floor = 0;
  int doorways = 0;
  int dead_ends = 0;
  for (Cell cell = 0; cell < maze.cells(); ++cell) {
    if (maze.is_wall(cell)) continue;
    const auto ways =
        std::ranges::count_if(all_moves, [&](Move move) { return maze.step(cell, move) != cell; });
    ++floor;
    doorways += ways;
    dead_ends += static_cast<int>(ways == 1);
  }
  CHECK(floor == 2 * 15 * 15 - 1);
  CHECK(doorways / 2 == floor - 1);
  CHECK(dead_ends >= 20);
  CHECK(shortest_distance(maze) >= 56);
  CHECK(parse_maze(draw(maze), "file") == maze);
}
