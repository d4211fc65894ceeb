#include "evocard/maze/routes.hpp"

#include <algorithm>

namespace evocard::maze {
namespace {

constexpr int unvisited = -1;

/// How often a wanderer holds its heading when it can. Straight runs cross rooms and cut corners,
/// where a plain random walk would soon wall itself in.
constexpr double persistence = 0.6;

/// For each cell, after how many moves the route is there.
std::vector<int> arrivals(const Maze& maze, std::span<const Move> route) {
  std::vector<int> arrival(maze.cells(), unvisited);
  Cell cell = maze.start();
  int moves = 0;
  arrival[cell] = moves;
  for (const Move move : route) {
    cell = maze.step(cell, move);
    arrival[cell] = ++moves;
  }
  return arrival;
}

}  // namespace

Route simplified(const Maze& maze, std::span<const Move> moves) {
  Route route;
  std::vector<Cell> trail{maze.start()};
  std::vector<bool> on_trail(maze.cells());
  on_trail[maze.start()] = true;
  for (const Move move : moves) {
    if (trail.back() == maze.exit()) break;
    const Cell next = maze.step(trail.back(), move);
    if (!on_trail[next]) {
      on_trail[next] = true;
      trail.push_back(next);
      route.push_back(move);
    }
    for (; trail.back() != next; trail.pop_back(), route.pop_back()) on_trail[trail.back()] = false;
  }
  return route;
}

Route branch(Random& random, const Maze& maze, const Route& route, std::size_t kept) {
  Route child(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(kept));
  std::vector<int> arrival = arrivals(maze, route);
  const int fork = static_cast<int>(kept);
  Cell cell = maze.end_of(child);
  const auto is_open = [&](Move move) {
    const Cell next = maze.step(cell, move);
    // The old route's very next cell is closed too, or the child would only be a copy.
    return next != cell && (arrival[next] == unvisited || arrival[next] > fork + 1);
  };
  std::vector<Move> open;
  while (cell != maze.exit()) {
    open.clear();
    std::ranges::copy_if(all_moves, std::back_inserter(open), is_open);
    if (open.empty()) break;
    const bool holds = child.size() > kept && is_open(child.back()) && random.chance(persistence);
    child.push_back(holds ? child.back() : random.pick(open));
    cell = maze.step(cell, child.back());
    if (arrival[cell] != unvisited) {
      child.insert(child.end(), route.begin() + arrival[cell], route.end());
      break;
    }
    arrival[cell] = fork;
  }
  return child;
}

Route mutate(Random& random, const Maze& maze, const Route& route) {
  // A corridor offers nowhere to go, so only cells with another way out count as places.
  std::vector<std::size_t> forks;
  Cell cell = maze.start();
  for (std::size_t moves = 0; moves < route.size(); cell = maze.step(cell, route[moves++])) {
    const auto ways =
        std::ranges::count_if(all_moves, [&](Move move) { return maze.step(cell, move) != cell; });
    if (ways > (moves == 0 ? 1 : 2)) forks.push_back(moves);
  }
  if (forks.empty()) return branch(random, maze, route, route.size());
  const double place = random.uniform();
  const double from_end = cell == maze.exit() ? place : place * place * place;
  const auto back = static_cast<std::size_t>(from_end * static_cast<double>(forks.size()));
  return branch(random, maze, route, forks[forks.size() - 1 - back]);
}

Route splice(Random& random, const Maze& maze, const Route& head, const Route& tail) {
  const std::vector<int> on_tail = arrivals(maze, tail);
  std::vector<std::pair<int, int>> meetings{{0, 0}};
  Cell cell = maze.start();
  int moves = 0;
  for (const Move move : head) {
    cell = maze.step(cell, move);
    ++moves;
    if (on_tail[cell] != unvisited) meetings.emplace_back(moves, on_tail[cell]);
  }
  const auto [head_moves, tail_moves] = random.pick(meetings);
  Route child(head.begin(), head.begin() + head_moves);
  child.insert(child.end(), tail.begin() + tail_moves, tail.end());
  return simplified(maze, child);
}

}  // namespace evocard::maze
