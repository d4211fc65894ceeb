#include "evocard/connect6/openings.hpp"

#include "evocard/connect6/search.hpp"

namespace evocard::connect6 {
namespace {

std::vector<Point> empty_points_near_centre(const Board& board, int radius) {
  std::vector<Point> points;
  for (int down = -radius; down <= radius; ++down) {
    for (int right = -radius; right <= radius; ++right) {
      const Point point = centre + point_at(right, down);
      if (!board.at(point)) points.push_back(point);
    }
  }
  return points;
}

bool is_first_of_its_images(Move move) {
  for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
    if (transformed(move, symmetry) < move) return false;
  }
  return true;
}

}  // namespace

const std::vector<Game>& standard_openings() {
  static const std::vector<Game> openings = [] {
    const std::vector<Point> points = empty_points_near_centre(Board().after(Move(centre)), 2);
    std::vector<Game> games;
    for (const Point one : points) {
      for (const Point another : points) {
        if (one < another && is_first_of_its_images({one, another})) {
          games.emplace_back(std::array{Move(centre), Move(one, another)});
        }
      }
    }
    return games;
  }();
  return openings;
}

Game varied_opening(Seed seed) {
  Random random(seed);
  Game game = random.pick(standard_openings());
  std::vector<Point> points = empty_points_near_centre(game.board(), 3);
  random.shuffle(points);
  game.play({points[0], points[1]});
  return game;
}

std::vector<Board> sample_positions(int count, Seed seed) {
  Search search(hand_set_weights(), {.table_bits = 12});
  Random random(seed);
  std::vector<Board> positions;
  while (std::ssize(positions) < count) {
    Board board = varied_opening(random()).board();
    for (int turns_left = 1 + random.below(6);; --turns_left) {
      const SearchResult result = search.run(board, {.nodes = 1000});
      if (is_win(result.value) || is_loss(result.value)) break;
      if (turns_left <= 0 && !board.has_four(other(board.to_move()))) {
        positions.push_back(board);
        break;
      }
      board.play(result.move);
    }
  }
  return positions;
}

}  // namespace evocard::connect6
