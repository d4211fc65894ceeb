#include "measure.hpp"

#include <algorithm>

namespace evocard::cardplay {
namespace {

Opponent fixed_opponent(const char* name, const cardsim::CardPool& cards) {
  return {Opponent::Kind::fixed, name, agents::parse_agent(name, cards)};
}

/// Smallest first, each scoring more than the one before.
std::vector<agents::FrontMember> front_of(RunOutcome& outcome, const TrainingGames& games,
                                          long games_each, Seed seed) {
  std::vector<gp::Tree> trees(outcome.smaller_trees.rbegin(), outcome.smaller_trees.rend());
  std::erase_if(trees,
                [&](const gp::Tree& tree) { return tree.size() >= outcome.best.tree.size(); });
  trees.push_back(outcome.best.tree);
  const Opponent greedy = fixed_opponent("greedy", games.cards);
  std::vector<agents::FrontMember> front;
  for (gp::Tree& tree : trees) {
    const arena::PairedScore score = games.match(games.player(outcome.best.member({tree})), greedy,
                                                 games_each, seed, outcome.count);
    const auto [value, low, high] = score.estimate();
    if (!front.empty() && value <= front.back().score) continue;
    while (!front.empty() && front.back().tree.size() >= tree.size()) front.pop_back();
    front.push_back({std::move(tree), value, low, high, score.games()});
  }
  return front;
}

std::vector<report::Benchmark> progress_of(RunOutcome& outcome, const TrainingGames& games,
                                           long games_each, Seed seed) {
  std::vector<report::Benchmark> benchmarks;
  for (const char* name : benchmark_opponents) {
    const Opponent opponent = fixed_opponent(name, games.cards);
    report::Benchmark& benchmark = benchmarks.emplace_back(name, games_each);
    for (const auto& [policy, generation] : outcome.leaders) {
      const auto [score, low, high] =
          games.match(games.player(policy), opponent, games_each, seed, outcome.count).estimate();
      benchmark.points.push_back({generation, score, low, high});
    }
  }
  return benchmarks;
}

}  // namespace

Evolved measured(RunOutcome outcome, const TrainingGames& games, Seed seed,
                 std::int64_t max_games) {
  std::vector<PolicyLeader>& leaders = outcome.leaders;
  if (!leaders.empty() && leaders.back().generation == outcome.run.generations) leaders.pop_back();
  leaders.push_back({outcome.best, outcome.run.generations});

  // A member of the front gets twice the games of a point of progress, since they are compared.
  const std::int64_t shares = std::ssize(benchmark_opponents) * std::ssize(leaders) +
                              2 * (std::ssize(outcome.smaller_trees) + 1);
  std::int64_t share = std::clamp<std::int64_t>(outcome.count.games / 10 / shares, 18, 1800);
  if (max_games > 0) share = std::min(share, (max_games - outcome.count.games) / shares);
  share = share / 2 * 2;

  Evolved evolved{.policy = outcome.best, .run = {}};
  evolved.policy.front = front_of(outcome, games, 2 * share, derive_seed(seed, 0));
  evolved.policy.notes = outcome.run.settings;
  evolved.benchmarks = progress_of(outcome, games, share, derive_seed(seed, 1));
  evolved.games = outcome.count.games;
  evolved.limit_draws = std::move(outcome.count.limit_draws);
  evolved.run = std::move(outcome.run);
  evolved.run.evaluations = evolved.games / 2;
  return evolved;
}

}  // namespace evocard::cardplay
