#include "evocard/maze/maze.hpp"
#include "evocard/support/error.hpp"

namespace evocard::maze {

// The growing-tree method. Cells with two odd coordinates are rooms, and each new room is joined to
// one that is already open. Mostly that is the newest, which makes long misleading corridors;
// otherwise it is any, which makes many forks.
Maze generate_maze(int side, Seed seed) {
  if (side < 5 || side > max_side || side % 2 == 0) {
    throw InputError("a generated maze needs an odd side from 5 to {}, not {}", max_side, side);
  }
  constexpr double newest_share = 0.9;
  Random random(seed);
  const Cell start = side + 1;
  std::vector<bool> walls(side * side, true);
  walls[start] = false;
  const auto is_inner = [side](int coordinate) { return coordinate > 0 && coordinate < side - 1; };

  std::vector<Cell> growing{start};
  while (!growing.empty()) {
    const auto room = random.chance(newest_share) ? growing.end() - 1
                                                  : growing.begin() + random.below(growing.size());
    std::vector<Cell> closed;
    for (const auto& [dx, dy] : {std::pair{0, -2}, {0, 2}, {2, 0}, {-2, 0}}) {
      const int x = *room % side + dx;
      const int y = *room / side + dy;
      if (is_inner(x) && is_inner(y) && walls[y * side + x]) closed.push_back(y * side + x);
    }
    if (closed.empty()) {
      growing.erase(room);
      continue;
    }
    const Cell next = random.pick(closed);
    walls[next] = false;
    walls[(*room + next) / 2] = false;
    growing.push_back(next);
  }
  return {side, walls, start, side * side - 1 - start};
}

}  // namespace evocard::maze
