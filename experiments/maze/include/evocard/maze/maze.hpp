#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evocard/support/random.hpp"

namespace evocard::maze {

/// In the order of the textbook's two-bit code.
enum class Move : std::uint8_t { north, south, east, west };
constexpr std::array all_moves{Move::north, Move::south, Move::east, Move::west};

using Route = std::vector<Move>;

/// A cell's number, counted row by row from the north-west corner.
using Cell = int;

constexpr int max_side = 501;

/// A grid of walls and floor. Everything outside it is wall.
class Maze {
 public:
  /// `walls` has one entry for each cell, and `start` and `exit` are floor.
  Maze(int width, const std::vector<bool>& walls, Cell start, Cell exit);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return cells() / width_; }
  [[nodiscard]] int cells() const { return static_cast<int>(walls_.size()); }
  [[nodiscard]] int x(Cell cell) const { return cell % width_; }
  [[nodiscard]] int y(Cell cell) const { return cell / width_; }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] Cell exit() const { return exit_; }
  [[nodiscard]] bool is_wall(Cell cell) const { return walls_[cell]; }

  /// Where the move leads; a move into a wall leads back to `from`.
  [[nodiscard]] Cell step(Cell from, Move move) const {
    return steps_[from][static_cast<std::size_t>(move)];
  }

  /// Where the route leads from the start.
  [[nodiscard]] Cell end_of(std::span<const Move> route) const;

  bool operator==(const Maze&) const = default;

 private:
  int width_;
  std::vector<bool> walls_;
  std::vector<std::array<Cell, all_moves.size()>> steps_;
  Cell start_;
  Cell exit_;
};

/// The route as letters of "NSEW".
std::string letters(std::span<const Move> route);

/// The maze in '#', 'S', 'E' and spaces, with the route in dots. `parse_maze` reads it back if
/// walls run round it.
std::string draw(const Maze& maze, std::span<const Move> route = {});

/// The fewest moves from start to exit, if there is a route. For grading: no search may call it.
std::optional<int> shortest_distance(const Maze& maze);

/// A square maze with an odd side, dead ends and exactly one route between opposite corners.
Maze generate_maze(int side, Seed seed);

}  // namespace evocard::maze
