#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/maze_assets.hpp"
#include "evocard/maze/solver.hpp"
#include "evocard/report/run_page.hpp"

namespace evocard::maze {

std::string solution_page(const Maze& maze, const Solution& solution, std::string_view name) {
  const auto moves_of = [](const gp::BitString& bits) { return letters(decode(bits)); };
  report::RunSummary run(solution.run, moves_of);
  const std::optional<int> shortest = shortest_distance(maze);
  run.figures = {
      {"Moves", solution.solved_in ? std::to_string(solution.route.size()) : "unsolved"},
      {"Shortest possible", shortest ? std::to_string(*shortest) : "no route"},
      {"Solved in generation", solution.solved_in ? std::to_string(*solution.solved_in) : "none"}};
  run.fitness_note =
      "A route that stops short of the exit gets 1 / (1 + its distance from it, ignoring walls). "
      "One that reaches the exit gets 1 or more, so the maze is solved where the best first "
      "reaches 1.";

  constexpr std::size_t most_routes_shown = 200;
  std::vector<std::string> others;
  for (const auto& individual : solution.run.population) {
    if (others.size() < most_routes_shown) others.push_back(moves_of(individual.genome));
  }
  const auto asset = [](std::string_view file) {
    return embedded_file(embedded::maze_assets(), file);
  };
  return report::run_page(
      run,
      {.title = fmt::format("A route through {}", name),
       .markup = asset("maze.html"),
       .script = asset("maze.js"),
       .style = asset("maze.css")},
      {{"drawing", draw(maze)}, {"route", letters(solution.route)}, {"others", others}});
}

}  // namespace evocard::maze
