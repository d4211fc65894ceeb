#include "evocard/maze/solver.hpp"

#include <algorithm>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/maze/reader.hpp"

using namespace evocard;
using namespace evocard::maze;

namespace {

Solution solve_with_seed(const Maze& maze, Preset preset, Seed seed) {
  gp::Options options = preset_options(preset, maze);
  options.seed = seed;
  options.threads = 1;
  options.generations = 500;
  return solve(maze, preset, options);
}

}  // namespace

TEST_CASE("Two bits are a move, in the textbook's order") {
  CHECK(letters(decode({0, 0, 0, 1, 1, 0, 1, 1})) == "NSEW");
}

TEST_CASE("The textbook's GA solves Bob's maze in about 21 generations") {
  const Maze maze = textbook_maze();
  std::vector<int> generations;
  for (Seed seed = 1; seed <= 31; ++seed) {
    const Solution solution = solve_with_seed(maze, Preset::textbook, seed);
    CHECK(solution.run.history.back().best_size == 70);
    CHECK(solution.solved_in.has_value() == (maze.end_of(solution.route) == maze.exit()));
    generations.push_back(static_cast<int>(solution.run.history.size()));
  }
  std::ranges::sort(generations);
  CHECK(generations[15] == Approx(21).margin(8));
  CHECK(generations[26] < 500);
}

TEST_CASE("The default finds the shortest route through Bob's maze") {
  const Maze maze = textbook_maze();
  const Solution solution = solve_with_seed(maze, Preset::novelty, GENERATE(range(1, 11)));
  CHECK(maze.end_of(solution.route) == maze.exit());
  CHECK(solution.route.size() == 19);
}

TEST_CASE("The default solves generated mazes") {
  const Seed seed = GENERATE(range(1, 6));
  const Maze maze = generate_maze(31, seed);
  const Solution solution = solve_with_seed(maze, Preset::novelty, seed);
  CHECK(maze.end_of(solution.route) == maze.exit());
  CHECK(std::ssize(solution.route) == shortest_distance(maze));
}

TEST_CASE("Novelty finds the long way round, where distance stays in the trap") {
  const Maze maze = read_maze(testing::source_file("tests/experiments/maze/trap.txt"));
  const auto solved_of_five = [&](Preset preset) {
    int solved = 0;
    for (Seed seed = 1; seed <= 5; ++seed) {
      if (solve_with_seed(maze, preset, seed).solved_in) ++solved;
    }
    return solved;
  };
  CHECK(solved_of_five(Preset::novelty) == 5);
  CHECK(solved_of_five(Preset::distance) <= 2);
}

TEST_CASE("Each cell has the generation of its first visit") {
  const Maze maze = generate_maze(41, 2);
  const Preset preset = GENERATE(Preset::novelty, Preset::distance, Preset::textbook);
  std::vector<int> expected(maze.cells());
  expected[maze.start()] = 1;
  for (int generations = 1; generations <= 6; ++generations) {
    const Solution solution = solve(maze, preset, {.population = 10, .generations = generations});
    for (const Route& route : solution.routes) {
      for (Cell cell = maze.start(); const Move move : route) {
        cell = maze.step(cell, move);
        if (expected[cell] == 0) expected[cell] = generations;
      }
    }
    REQUIRE(solution.first_visits == expected);
  }
}
