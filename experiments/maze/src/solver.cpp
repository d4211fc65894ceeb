#include "evocard/maze/solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include <fmt/core.h>

#include "evocard/maze/routes.hpp"

namespace evocard::maze {
namespace {

using gp::BitString;

/// Every fitness from here up belongs to a route that reaches the exit.
constexpr double arrived = 1;

/// 1 / (|dx| + |dy| + 1), as if there were no walls.
double nearness(const Maze& maze, Cell cell) {
  const int dx = maze.x(cell) - maze.x(maze.exit());
  const int dy = maze.y(cell) - maze.y(maze.exit());
  return 1.0 / (std::abs(dx) + std::abs(dy) + 1);
}

BitString encode(const Route& route) {
  BitString bits(2 * route.size());
  for (std::size_t at = 0; at < route.size(); ++at) {
    bits[2 * at] = static_cast<int>(route[at]) / 2;
    bits[2 * at + 1] = static_cast<int>(route[at]) % 2;
  }
  return bits;
}

struct TextbookProblem {
  using Genome = BitString;
  const Maze& maze;

  Genome create(Random& random) const { return gp::random_bits(random, 70); }
  [[nodiscard]] double fitness(const Genome& bits) const {
    return nearness(maze, maze.end_of(decode(bits)));
  }
};

gp::Breeding<BitString> textbook_breeding() {
  return {.select = gp::Roulette{},
          .variations = {{0.7, gp::OnePointCrossover{}}, {1.0, gp::BitMutation{0.001}}},
          .elites = 0};
}

/// Genomes are simple routes, of any length.
struct RouteProblem {
  using Genome = BitString;
  const Maze& maze;

  Genome create(Random& random) const { return encode(branch(random, maze, {}, 0)); }

  /// At the exit, 1 plus the straightness of the route, which is 1 if it never turns away.
  [[nodiscard]] gp::Outcome fitness(const Genome& bits) const {
    const Route route = decode(bits);
    const Cell end = maze.end_of(route);
    const double straightness =
        end == maze.exit() ? (1 / nearness(maze, maze.start()) - 1) / std::ssize(route) : 0;
    return {nearness(maze, end) + straightness, {static_cast<double>(end)}};
  }
};

struct Branching {
  static constexpr std::string_view name = "branch";
  const Maze& maze;

  void operator()(Random& random, BitString& bits) const {
    bits = encode(mutate(random, maze, decode(bits)));
  }
};

struct Splicing {
  static constexpr std::string_view name = "splice";
  const Maze& maze;

  void operator()(Random& random, BitString& one, BitString& other) const {
    const Route first = decode(one);
    const Route second = decode(other);
    one = encode(splice(random, maze, second, first));
    other = encode(splice(random, maze, first, second));
  }
};

/// Novelty by counting: the fewer routes have ever ended in a cell, the more one that ends there
/// scores. Distance between ends would be a poor measure, since a wall can part two near cells.
/// Routes to the exit are ranked apart, by length, so that they do not crowd out the search for
/// other ways there.
struct Rarity {
  const Maze& maze;

  std::vector<double> operator()(Random& /*random*/,
                                 std::span<const gp::Individual<BitString>> population,
                                 gp::Archive& archive) const {
    archive.resize(1);
    gp::Traits& endings = archive.front();
    endings.resize(maze.cells());
    const auto endings_like = [&](const gp::Individual<BitString>& one) -> double& {
      return endings.at(static_cast<std::size_t>(one.traits.at(0)));
    };
    for (const auto& one : population) ++endings_like(one);

    std::vector<double> scores(population.size());
    for (const bool at_exit : {false, true}) {
      std::vector<std::size_t> rivals;
      for (std::size_t index = 0; index < population.size(); ++index) {
        if ((population[index].fitness >= arrived) == at_exit) rivals.push_back(index);
      }
      std::ranges::sort(rivals, {}, [&](std::size_t index) {
        return std::tuple(endings_like(population[index]), population[index].genome.size(), index);
      });
      for (int rank = 0; rank < std::ssize(rivals); ++rank) scores[rivals[rank]] = -rank;
    }
    return scores;
  }
};

gp::Breeding<BitString> route_breeding(const Maze& maze, Preset preset, int population) {
  gp::Breeding<BitString> breeding{.select = gp::Tournament{3},
                                   .variations = {{0.3, Splicing{maze}}, {1.0, Branching{maze}}},
                                   .elites = population / 2};
  if (preset == Preset::novelty) breeding.score = Rarity{maze};
  breeding.settings["scoring"] = preset == Preset::novelty ? "novelty" : "distance";
  return breeding;
}

/// Tells mazes apart, so that a run is not resumed in another.
std::string fingerprint(const Maze& maze) {
  Seed hash = 0;
  for (const char mark : draw(maze)) hash = derive_seed(hash, mark);
  return fmt::format("{}x{} {:016x}", maze.width(), maze.height(), hash);
}

}  // namespace

Route decode(const BitString& bits) {
  Route route(bits.size() / 2);
  for (std::size_t at = 0; at < route.size(); ++at) {
    route[at] = all_moves[(2 * bits[2 * at] + bits[2 * at + 1]) % all_moves.size()];
  }
  return route;
}

gp::Options preset_options(Preset preset, const Maze& maze) {
  if (preset == Preset::textbook) {
    return {.population = 140, .generations = 10'000, .target = arrived};
  }
  // Nothing tells evolution that a route is the shortest, so it stops when it stops improving.
  return {.population = 100, .generations = 10'000, .patience = 2 * (maze.width() + maze.height())};
}

Solution solve(const Maze& maze, Preset preset, gp::Options options) {
  options.settings["maze"] = fingerprint(maze);
  Solution solution;
  solution.run = preset == Preset::textbook
                     ? gp::evolve(TextbookProblem{maze}, textbook_breeding(), options)
                     : gp::evolve(RouteProblem{maze},
                                  route_breeding(maze, preset, options.population), options);
  solution.route = simplified(maze, decode(solution.run.best));
  const auto first = std::ranges::find_if(
      solution.run.history, [](const gp::Generation& row) { return row.best_fitness >= arrived; });
  if (first != solution.run.history.end()) solution.solved_in = first->number;
  return solution;
}

}  // namespace evocard::maze
