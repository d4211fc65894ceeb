#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/maze_assets.hpp"
#include "evocard/maze/solver.hpp"

namespace evocard::maze {

std::string solution_page(const Maze& maze, const Solution& solution, std::string_view name) {
  report::RunSummary run = solution.run;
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
  for (const Route& route : solution.routes) {
    if (others.size() < most_routes_shown) others.push_back(letters(route));
  }
  const auto asset = [](std::string_view file) {
    return embedded_file(embedded::maze_assets(), file);
  };
  const std::string script = fmt::format("{}\n{}", asset("maze.js"), asset("spread.js"));
  return report::run_page(run,
                          {.title = fmt::format("A route through {}", name),
                           .markup = asset("maze.html"),
                           .script = script,
                           .style = asset("maze.css")},
                          {{"drawing", draw(maze)},
                           {"route", letters(solution.route)},
                           {"others", others},
                           {"width", maze.width()},
                           {"firstVisits", solution.first_visits},
                           {"generations", run.history.size()}});
}

}  // namespace evocard::maze
