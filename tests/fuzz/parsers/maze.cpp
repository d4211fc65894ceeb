#include "evocard/maze/reader.hpp"
#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

void use_maze(std::string_view text) {
  const maze::Maze read = maze::parse_maze(text, "maze");
  maze::shortest_distance(read);
  for (maze::Cell cell = 0; cell < read.cells(); ++cell) {
    const bool on_edge = read.x(cell) == 0 || read.x(cell) == read.width() - 1 ||
                         read.y(cell) == 0 || read.y(cell) == read.height() - 1;
    if (on_edge && !read.is_wall(cell) && cell != read.start() && cell != read.exit()) return;
  }
  require(maze::parse_maze(maze::draw(read), "drawing") == read, "a walled maze reads back");
}

Texts maze_samples() {
  return {"1,1,1\n5,0,8\n", "Title\r\n1 5 1\r\n1 0 8\r\n", maze::draw(maze::generate_maze(7, 1))};
}

}  // namespace

Parsers maze_parsers() { return {{"maze", {use_maze, maze_samples}}}; }

}  // namespace evocard::fuzz
