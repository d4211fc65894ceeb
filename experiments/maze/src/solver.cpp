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
  using Genome = Route;
  using FormerGenome = BitString;  ///< In release 0.1.0.
  const Maze& maze;

  Route create(Random& random) const { return branch(random, maze, {}, 0); }
  [[nodiscard]] Route upgraded(const BitString& bits) const { return decode(bits); }

  /// At the exit, 1 plus the straightness of the route, which is 1 if it never turns away.
  [[nodiscard]] gp::Outcome fitness(const Route& route) const {
    const Cell end = maze.end_of(route);
    const double straightness =
        end == maze.exit() ? (1 / nearness(maze, maze.start()) - 1) / std::ssize(route) : 0;
    return {nearness(maze, end) + straightness, {static_cast<double>(end)}};
  }
};

struct Branching {
  static constexpr std::string_view name = "branch";
  const Maze& maze;

  void operator()(Random& random, Route& route) const { route = mutate(random, maze, route); }
};

struct Splicing {
  static constexpr std::string_view name = "splice";
  const Maze& maze;

  void operator()(Random& random, Route& one, Route& other) const {
    Route child = splice(random, maze, other, one);
    other = splice(random, maze, one, other);
    one = std::move(child);
  }
};

/// What scoring remembers, and so what a checkpoint keeps, is a number for each cell in each of
/// these.
enum class Tally : std::uint8_t { endings, first_visits };

gp::Traits& tally_in(gp::Archive& archive, Tally tally, const Maze& maze) {
  archive.resize(2);
  gp::Traits& cells = archive[static_cast<std::size_t>(tally)];
  cells.resize(maze.cells());
  return cells;
}

/// Novelty by counting: the fewer routes have ever ended in a cell, the more one that ends there
/// scores. Distance between ends would be a poor measure, since a wall can part two near cells.
/// Routes to the exit are ranked apart, by length, so that they do not crowd out the search for
/// other ways there.
struct Rarity {
  const Maze& maze;

  std::vector<double> operator()(Random& /*random*/,
                                 std::span<const gp::Individual<Route>> population,
                                 gp::Archive& archive) const {
    gp::Traits& endings = tally_in(archive, Tally::endings, maze);
    const auto endings_like = [&](const gp::Individual<Route>& one) -> double& {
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

gp::Breeding<Route> route_breeding(const Maze& maze, Preset preset, int population) {
  gp::Breeding<Route> breeding{.select = gp::Tournament{3},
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

Route moves_of(Route route) { return route; }
Route moves_of(const BitString& bits) { return decode(bits); }

/// The same scores, with a note of when each cell is first visited.
template <class Genome>
gp::Scoring<Genome> noting_visits(const Maze& maze, gp::Scoring<Genome> score) {
  return [&maze, score = std::move(score)](Random& random,
                                           std::span<const gp::Individual<Genome>> population,
                                           gp::Archive& archive) {
    gp::Traits& first_visits = tally_in(archive, Tally::first_visits, maze);
    first_visits[maze.start()] = 1;
    std::vector<double> fitness;
    fitness.reserve(population.size());
    for (const gp::Individual<Genome>& one : population) {
      fitness.push_back(one.fitness);
      for (Cell cell = maze.start(); const Move move : moves_of(one.genome)) {
        cell = maze.step(cell, move);
        double& first = first_visits[cell];
        if (first == 0 || first > one.birth.generation) first = one.birth.generation;
      }
    }
    return score ? score(random, population, archive) : fitness;
  };
}

template <class Problem, class Genome = typename Problem::Genome>
Solution evolve_routes(const Problem& problem, gp::Breeding<Genome> breeding,
                       const gp::Options& options) {
  const Maze& maze = problem.maze;
  breeding.score = noting_visits(maze, std::move(breeding.score));
  gp::Result<Genome> run = gp::evolve(problem, breeding, options);
  const gp::Traits& first_visits = tally_in(run.scoring_archive, Tally::first_visits, maze);
  Solution solution{.route = simplified(maze, moves_of(run.best)),
                    .solved_in = {},
                    .first_visits = {first_visits.begin(), first_visits.end()},
                    .routes = {},
                    .run = {run, [](const Genome& genome) { return letters(moves_of(genome)); }}};
  if (std::same_as<Genome, Route>) solution.run.size_unit = "moves";
  solution.routes.reserve(run.population.size());
  for (const auto& one : run.population) solution.routes.push_back(moves_of(one.genome));
  const auto first = std::ranges::find_if(
      run.history, [](const gp::Generation& row) { return row.best_fitness >= arrived; });
  if (first != run.history.end()) solution.solved_in = first->number;
  return solution;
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
  if (preset == Preset::textbook)
    return evolve_routes(TextbookProblem{maze}, textbook_breeding(), options);
  return evolve_routes(RouteProblem{maze}, route_breeding(maze, preset, options.population),
                       options);
}

}  // namespace evocard::maze
