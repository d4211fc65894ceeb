#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/maze/maze.hpp"
#include "evocard/report/run_page.hpp"

namespace evocard::maze {

enum class Preset {
  novelty,   ///< Routes that end somewhere new breed, and so do short routes to the exit.
  distance,  ///< The same routes and operators, but nearness to the exit decides.
  textbook,  ///< Buckland's GA: 35 moves in 70 bits, roulette, no elitism.
};

/// The textbook's code, of two bits a move.
Route decode(const gp::BitString& bits);

/// The preset's own population, generations and patience, for this maze.
gp::Options preset_options(Preset preset, const Maze& maze);

struct Solution {
  /// The best route, without bumps and loops. It stops at the exit if it gets there.
  Route route;
  /// The generation in which a route first reached the exit, if one did.
  std::optional<int> solved_in;
  /// For each cell, the generation in which a route first visited it, or 0.
  std::vector<int> first_visits;
  /// Those of the last generation.
  std::vector<Route> routes;
  report::RunSummary run;
};

Solution solve(const Maze& maze, Preset preset, gp::Options options);

/// The maze with the route, above the run's history.
std::string solution_page(const Maze& maze, const Solution& solution, std::string_view name);

}  // namespace evocard::maze
