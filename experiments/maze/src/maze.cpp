#include "evocard/maze/maze.hpp"

namespace evocard::maze {

Maze::Maze(int width, const std::vector<bool>& walls, Cell start, Cell exit)
    : width_(width), walls_(walls), start_(start), exit_(exit) {
  steps_.reserve(walls.size());
  for (Cell cell = 0; cell < cells(); ++cell) {
    const auto towards = [&](bool inside, Cell next) {
      return inside && !is_wall(next) ? next : cell;
    };
    steps_.push_back({towards(y(cell) > 0, cell - width),
                      towards(y(cell) < height() - 1, cell + width),
                      towards(x(cell) < width - 1, cell + 1), towards(x(cell) > 0, cell - 1)});
  }
}

Cell Maze::end_of(std::span<const Move> route) const {
  Cell cell = start_;
  for (const Move move : route) cell = step(cell, move);
  return cell;
}

std::string letters(std::span<const Move> route) {
  std::string text;
  for (const Move move : route) text += "NSEW"[static_cast<int>(move)];
  return text;
}

std::string draw(const Maze& maze, std::span<const Move> route) {
  std::string marks;
  for (Cell cell = 0; cell < maze.cells(); ++cell) marks += maze.is_wall(cell) ? '#' : ' ';
  Cell walker = maze.start();
  for (const Move move : route) {
    walker = maze.step(walker, move);
    marks[walker] = '.';
  }
  marks[maze.start()] = 'S';
  marks[maze.exit()] = 'E';

  std::string drawing;
  for (Cell first = 0; first < maze.cells(); first += maze.width()) {
    drawing.append(marks, first, maze.width()) += '\n';
  }
  return drawing;
}

}  // namespace evocard::maze
