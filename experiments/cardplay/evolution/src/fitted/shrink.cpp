#include "fitted/shrink.hpp"

#include <algorithm>

#include "sample_situations.hpp"
#include "structure/stepwise.hpp"
#include "structure/tiny_trees.hpp"

namespace evocard::cardplay {

agents::Policy best_tiny_tree(const Model& teacher, const Vocabulary& words, int nodes,
                              const gp::Tree& incumbent, Duels& duels, long games, Seed seed) {
  constexpr std::size_t field = 16;
  constexpr long most_sampled = 16;
  const TrainingGames& conditions = duels.games;
  const agents::Policy taught = teacher.rounded_policy();
  const int sampled = static_cast<int>(std::min(games / 2, most_sampled) / 2 * 2);
  const Situations sample = sample_situations(conditions, conditions.plain_player(taught), sampled,
                                              derive_seed(seed, 0), duels.count);
  Random random(derive_seed(seed, 1));
  std::vector<agents::Policy> policies;
  for (gp::Tree& tree : tiny_trees(teacher, words, sample, nodes, field, incumbent, random))
    policies.push_back(taught.member({std::move(tree)}));
  // Tiny trees can beat each other in a circle, so the rival is one from outside.
  const auto fixed =
      std::ranges::find(conditions.opponents, Opponent::Kind::fixed, &Opponent::kind);
  const Opponent rival = fixed != conditions.opponents.end() ? *fixed : conditions.player(taught);
  return policies[duels.race(policies, rival, games - sampled, derive_seed(seed, 2))];
}

std::vector<gp::Tree> smaller_trees(const RunSetup& setup, const FittedState& state,
                                    std::int64_t games, Seed seed, GameCount& count) {
  constexpr std::size_t most_trees = 5;
  constexpr std::int64_t most_games_each = 20'000;
  std::vector<int> sizes{120, 60, 30, 15, 7, 3};
  std::erase_if(sizes, [&](int nodes) { return 4L * nodes > 3 * std::ssize(state.leader.tree); });
  sizes.resize(std::min(sizes.size(), most_trees));
  const long games_each = std::min(games / (std::ssize(sizes) + 1), most_games_each) / 2 * 2;
  const int sampled = regret_games(games_each);

  Model teacher = state.learner.model;
  teacher.worths = state.leader.worths;
  Learner learner{teacher, state.learner.critic, 0, state.learner.critic_games};
  for (Term& term : learner.model.terms) term.by_class = {};
  const auto refit = [&](int nodes) {
    learner.experience = std::min<std::int64_t>(learner.critic_games, 2 * games_each);
    return learner.fit(setup.games,
                       {.games = games_each - sampled,
                        .seed = derive_seed(seed, nodes),
                        .fits_worths = false,
                        .fits_class_weights = false},
                       count);
  };

  std::vector<gp::Tree> trees;
  std::optional<Evidence> evidence;
  Duels duels{setup.games, count};
  for (const int nodes : sizes) {
    if (nodes < least_fitted_nodes) {
      trees.push_back(best_tiny_tree(teacher, setup.words, nodes, {}, duels, games_each,
                                     derive_seed(seed, nodes))
                          .tree);
      continue;
    }
    if (!evidence) evidence = refit(0);
    const RegretSample sample(learner.model, {}, setup.games, sampled, derive_seed(seed, nodes, 0),
                              count);
    Stepwise smaller(learner.model, *evidence, sample);
    smaller.prune(nodes);
    learner.model = smaller.model();
    evidence = refit(nodes);
    trees.push_back(learner.model.rounded_policy().tree);
  }
  return trees;
}

}  // namespace evocard::cardplay
