#include "evocard/cardplay/progress.hpp"

#include <algorithm>

#include "evocard/agents/policy.hpp"
#include "evocard/gp/tree_io.hpp"

namespace evocard::cardplay {

Progress measure_progress(const cardsim::CardPool& cards, const Training& training,
                          const gp::Options& options, const gp::Result<gp::Tree>& result) {
  constexpr int stream = -2;  // No generation has this number.
  std::vector<gp::Leader<gp::Tree>> leaders = result.leaders;
  if (!leaders.empty() && leaders.back().generation == result.generations) leaders.pop_back();
  leaders.push_back({result.best, result.generations});

  Tournament match{
      .agents = {"", "greedy", "thesis"},
      .decks = training.decks,
      .conditions = {.seed = derive_seed(options.seed, stream), .threads = options.threads},
      .schedule = {.mirror = true, .gauntlet = true}};
  match.decks.resize(std::min(match.decks.size(), max_tournament_decks));
  const auto opponents = std::span(match.agents).subspan(1);
  const std::int64_t share = games_played(result) / 6 / std::ssize(leaders) / std::ssize(opponents);
  match.conditions.games = 2 * static_cast<int>(std::clamp<std::int64_t>(share / 2, 9, 900));

  Progress progress;
  for (const Entrant& opponent : opponents)
    progress.benchmarks.push_back({opponent.name, match.conditions.games, {}});
  for (const auto& [policy, generation] : leaders) {
    // The brackets keep a formula of one word from naming a file.
    match.agents[0] = "tree:policy=(" + gp::to_formula(agents::full_primitives(), policy) + ")";
    const Standings standings = play_tournament(cards, match);
    for (const arena::Pairing& pairing : standings.pairings) {
      const auto [score, low, high] = pairing.score.estimate();
      progress.benchmarks[pairing.b - 1].points.push_back({generation, score, low, high});
      progress.games += pairing.score.games();
    }
    for (const auto& [limit, games] : standings.limit_draws) progress.limit_draws[limit] += games;
  }
  return progress;
}

}  // namespace evocard::cardplay
