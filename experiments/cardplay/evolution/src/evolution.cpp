#include "evocard/cardplay/evolution.hpp"

#include <functional>

#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/cardplay/probes.hpp"
#include "evocard/cardplay/run_settings.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/gp/weighted_terms.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

const gp::PrimitiveSet& primitive_set(Primitives primitives) {
  return primitives == Primitives::thesis ? agents::thesis_primitives() : agents::full_primitives();
}

/// A forfeit says nothing about a policy, and leaving its game out would favour the policies that
/// cause one.
[[noreturn]] void stop_at_forfeit(const std::string& agent, const std::string& cause) {
  if (InterruptGuard::is_imminent())
    throw Interrupted("stopped within a generation, since an opponent's program stopped too");
  throw InputError("the agent '{}' forfeited a game, which gives no fitness: it {}",
                   excerpt(agents::shareable_name(agent)), cause);
}

class PolicyProblem {
 public:
  using Genome = gp::Tree;

  PolicyProblem(const cardsim::CardPool& cards, const Training& training)
      : cards_(cards),
        training_(training),
        primitives_(primitive_set(training.primitives)),
        prior_(std::make_shared<const agents::DeckPrior>(cards)),
        probes_(cards, training.decks, probe_count),
        terms_(primitives_, {probes_.columns(), probes_.decision_ends()}, limits()) {
    for (const std::string& name : training.opponents) {
      opponents_.push_back(lower_case(name) == "league" ? agents::AgentMaker()
                                                        : agents::parse_agent(name, cards));
    }
  }

  [[nodiscard]] gp::TreeLimits limits() const {
    return {.nodes = training_.max_nodes, .depth = 30};
  }

  /// Few of Koza's trees read more than one useful feature, so with constants at hand most are
  /// sums.
  Genome create(Random& random) const {
    if (primitives_.constants() && random.chance(0.9)) return terms_.random_sum(random);
    return gp::ramped_half_and_half(random, primitives_, limits());
  }

  [[nodiscard]] gp::Breeding<Genome> breeding() const {
    return primitives_.constants() ? terms_.breeding() : gp::tree_breeding(primitives_, limits());
  }

  [[nodiscard]] double trial(const Genome& policy, const gp::Trial<Genome>& trial) const {
    Random random(trial.seed);
    const cardsim::Deck& deck = random.pick(training_.decks);
    // Every generation meets the same opponents, unless it has too few games to meet them all.
    const bool meets_all = (training_.games + 1) / 2 >= std::ssize(opponents_);
    const std::size_t in_rotation = (meets_all ? trial.index : trial.serial) % opponents_.size();
    const agents::AgentMaker& fixed = opponents_[in_rotation];
    const Genome& rival = trial.league.empty() ? first_rival_ : random.pick(trial.league);
    const agents::GameSetup setup{.seed = random()};
    double score = 0;
    for (const cardsim::Side side : {0, 1}) {
      const auto me = agents::make_tree_agent(policy, prior_);
      const auto opponent = fixed ? fixed() : agents::make_tree_agent(rival, prior_);
      const std::array<agents::Seat, 2> seats{
          {{side == 0 ? *me : *opponent, deck}, {side == 0 ? *opponent : *me, deck}}};
      const agents::GameResult result = play_game(cards_, seats, setup);
      if (result.forfeit)
        stop_at_forfeit(result.winner == side ? training_.opponents[in_rotation] : "tree",
                        *result.forfeit);
      score += result.score(side) / 2;
    }
    return score;
  }

  void average_survivors(const gp::Options& options, gp::Result<Genome>& result) const {
    if (!primitives_.constants()) return;
    terms_.average_survivors(std::bind_front(&PolicyProblem::trial, this), options, result);
  }

  [[nodiscard]] Genome simplified(const Genome& policy) const {
    return gp::simplify(primitives_, policy);
  }
  [[nodiscard]] gp::Behaviour behaviour(const Genome& policy) const {
    return probes_.choices(policy);
  }

 private:
  static constexpr int probe_count = 400;

  const cardsim::CardPool& cards_;
  const Training& training_;
  const gp::PrimitiveSet& primitives_;
  std::shared_ptr<const agents::DeckPrior> prior_;
  Probes probes_;
  gp::WeightedTerms terms_;
  std::vector<agents::AgentMaker> opponents_;  ///< An empty one stands for the league.
  /// Until there is a league: weak enough that random trees win some games against it.
  Genome first_rival_ = gp::parse_formula(primitives_, "my_minions - enemy_hero");
};

CardRunSettings training_settings(const cardsim::CardPool& cards, const Training& training) {
  CardRunSettings settings(cards);
  settings.set_deck_hashes(training.decks);
  settings.set_agents("opponents", training.opponents);
  settings.set("primitives", training.primitives == Primitives::thesis ? "thesis" : "full");
  settings.set("max_nodes", std::to_string(training.max_nodes));
  for (const std::string& opponent : training.opponents) {
    if (const auto policy = agents::policy_of(opponent))
      settings.set("policy of " + opponent, *policy);
  }
  return settings;
}

}  // namespace

gp::Result<gp::Tree> evolve_policy(const cardsim::CardPool& cards, const Training& training,
                                   gp::Options options) {
  const PolicyProblem problem(cards, training);
  options.trials = (training.games + 1) / 2;
  options.unit = {"games", 2};
  const CardRunSettings settings = training_settings(cards, training);
  options.settings.insert(settings.all().begin(), settings.all().end());
  options.migrate_settings = [settings](gp::Settings& saved) { settings.migrate(saved); };
  gp::Result<gp::Tree> result = gp::evolve(problem, problem.breeding(), options);
  problem.average_survivors(options, result);
  return result;
}

}  // namespace evocard::cardplay
