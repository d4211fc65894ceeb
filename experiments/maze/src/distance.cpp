#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>

#include "evocard/maze/maze.hpp"

namespace evocard::maze {

std::optional<int> shortest_distance(const Maze& maze) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> floor(maze.cells());
  for (Cell cell = 0; cell < maze.cells(); ++cell) {
    for (const Move move : {Move::south, Move::east}) {
      const Cell next = maze.step(cell, move);
      if (!maze.is_wall(cell) && next != cell) boost::add_edge(cell, next, floor);
    }
  }
  std::vector<int> distances(maze.cells());
  std::vector<boost::default_color_type> colours(maze.cells());
  const auto record =
      boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge()));
  boost::breadth_first_search(floor, maze.start(),
                              boost::visitor(record).color_map(colours.data()));
  if (colours[maze.exit()] == boost::white_color) return std::nullopt;
  return distances[maze.exit()];
}

}  // namespace evocard::maze
