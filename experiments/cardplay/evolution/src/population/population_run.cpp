// The methods that judge a population of whole trees by games alone.
#include <algorithm>
#include <functional>

#include "evocard/gp/evolve.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/gp/weighted_terms.hpp"
#include "evocard/support/error.hpp"
#include "population/probes.hpp"
#include "run.hpp"

namespace evocard::cardplay {
namespace {

/// They see no card, and of the built-in features only the first 36.
std::vector<gp::Node> population_features(const RunSetup& setup) {
  std::vector<gp::Node> features = setup.words.position.numbers;
  std::erase_if(features, [&](gp::Node node) {
    const agents::Word& word = setup.words.language->words()[node.index];
    return word.kind == agents::Word::Kind::feature && setup.training.only.empty() &&
           word.index >= agents::classic_feature_count;
  });
  if (features.empty())
    throw InputError("this method needs a feature that is about the whole position");
  return features;
}

gp::PrimitiveSet population_primitives(const agents::Language& language,
                                       std::span<const gp::Node> features, Method method) {
  using enum gp::Op;
  std::vector<std::string> names;
  for (const gp::Node feature : features) names.push_back(language.words()[feature.index].name);
  if (method == Method::subtree)
    return {names, {add, subtract, multiply, divide, square, sqrt, log, exp}};
  return {names, {add, subtract, multiply, divide, sqrt, min, max}, gp::Interval{-2, 2}};
}

class PolicyProblem {
 public:
  using Genome = gp::Tree;

  PolicyProblem(const RunSetup& setup, Method method)
      : setup_(setup),
        games_(setup.games),
        features_(population_features(setup)),
        primitives_(population_primitives(*setup.words.language, features_, method)),
        probes_(games_, *setup.words.language, features_, probe_count),
        terms_(primitives_, {probes_.columns(), probes_.decision_ends()}, limits()),
        start_(start_of(setup)) {}

  [[nodiscard]] gp::TreeLimits limits() const {
    return {.nodes = setup_.training.max_nodes, .depth = 30};
  }
  [[nodiscard]] int probe_games() const { return probes_.games(); }

  [[nodiscard]] agents::Policy policy_of(Genome genome) const {
    for (gp::Node& node : genome) {
      if (node.op == gp::Op::variable) node = features_[node.index];
    }
    return {std::move(genome), setup_.words.language};
  }

  /// Few of Koza's trees read more than one useful feature, so with constants at hand most are
  /// sums.
  Genome create(Random& random) const {
    if (!start_.empty() && random.chance(0.5)) return start_;
    if (primitives_.constants() && random.chance(0.9)) return terms_.random_sum(random);
    return gp::ramped_half_and_half(random, primitives_, limits());
  }

  [[nodiscard]] gp::Breeding<Genome> breeding() const {
    return primitives_.constants() ? terms_.breeding() : gp::tree_breeding(primitives_, limits());
  }

  [[nodiscard]] double trial(const Genome& genome, const gp::Trial<Genome>& trial) const {
    Random random(trial.seed);
    const DeckPair decks = games_.draw_decks(random);
    // Every generation meets the same opponents, unless it has too few games to meet them all.
    const bool meets_all = setup_.options.trials >= std::ssize(games_.opponents);
    const Opponent& listed =
        games_.opponents[(meets_all ? trial.index : trial.serial) % games_.opponents.size()];
    const Genome* rival = trial.league.empty() ? nullptr : &random.pick(trial.league);
    if (rival != nullptr && listed.kind == Opponent::Kind::self) rival = &trial.league.back();
    const Opponent opponent =
        listed.make ? listed : games_.player(rival != nullptr ? policy_of(*rival) : first_rival_);
    return games_.play_pair(games_.player(policy_of(genome)), opponent, decks, random()).score();
  }

  void average_survivors(const gp::Options& options, gp::Result<Genome>& result) const {
    if (!primitives_.constants()) return;
    terms_.average_survivors(std::bind_front(&PolicyProblem::trial, this), options, result);
  }

  [[nodiscard]] Genome simplified(const Genome& genome) const {
    return gp::simplify(primitives_, genome);
  }
  [[nodiscard]] gp::Behaviour behaviour(const Genome& genome) const {
    return probes_.choices(primitives_, genome);
  }

 private:
  static constexpr int probe_count = 400;

  [[nodiscard]] Genome start_of(const RunSetup& setup) const {
    const std::optional<agents::Policy>& start = setup.training.start;
    if (!start) return {};
    return at_place("this method cannot start from that policy, but --method fitted can", [&] {
      Genome genome = gp::parse_formula(primitives_, start->formula());
      if (!start->class_weights.empty()) throw InputError("it has class weights");
      if (std::ssize(genome) > limits().nodes || gp::depth(genome) > limits().depth)
        throw InputError("it is larger than the run's limits");
      return genome;
    });
  }

  const RunSetup& setup_;
  const TrainingGames& games_;
  std::vector<gp::Node> features_;  ///< The word for each variable of a genome.
  gp::PrimitiveSet primitives_;
  Probes probes_;
  gp::WeightedTerms terms_;
  Genome start_;
  /// Until there is a league: weak enough that random trees win some games against it.
  agents::Policy first_rival_{agents::Language::built_in()->parse("my_minions - enemy_hero")};
};

/// A few of the trees that did better than every smaller one in the last generation.
std::vector<gp::Tree> smaller_survivors(const gp::Result<gp::Tree>& run) {
  std::vector<gp::Tree> trees;
  std::size_t size = run.best.size();
  for (const gp::Individual<gp::Tree>& one : run.population) {
    if (4 * one.genome.size() > 3 * size || trees.size() == 5) continue;
    trees.push_back(one.genome);
    size = one.genome.size();
  }
  return trees;
}

}  // namespace

RunOutcome run_population(const RunSetup& setup, Method method) {
  const PolicyProblem problem(setup, method);
  gp::Options options = setup.options;
  if (setup.max_games > 0) {
    // Choosing the result and averaging the survivors take up to so many full evaluations.
    constexpr std::int64_t closing_evaluations = 30;
    const std::int64_t pairs = (setup.max_games - problem.probe_games()) / 2;
    options.max_evaluations = pairs - closing_evaluations * options.trials;
    if (options.max_evaluations < std::int64_t{options.population} * options.trials)
      throw InputError(
          "--max-games leaves no room for a generation: lower --population or --games");
  }
  gp::Result<gp::Tree> run = gp::evolve(problem, problem.breeding(), options);
  problem.average_survivors(options, run);

  RunOutcome outcome{.best = problem.policy_of(run.best)};
  outcome.count.games = problem.probe_games() + 2 * run.evaluations;
  for (const gp::Tree& tree : smaller_survivors(run))
    outcome.smaller_trees.push_back(problem.policy_of(tree).tree);
  for (const auto& [genome, generation] : run.leaders)
    outcome.leaders.push_back({problem.policy_of(genome), generation});
  outcome.run.best = outcome.best.tree;
  outcome.run.fitness = run.fitness;
  outcome.run.generations = run.generations;
  outcome.run.history = std::move(run.history);
  outcome.run.settings = std::move(run.settings);
  outcome.run.ancestry = std::move(run.ancestry);
  for (auto& ancestor : outcome.run.ancestry)
    ancestor.genome = problem.policy_of(ancestor.genome).tree;
  return outcome;
}

}  // namespace evocard::cardplay
