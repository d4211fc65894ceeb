#include "evocard/cardplay/evolution.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/agents/detail/beliefs.hpp"
#include "evocard/agents/policy.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/cardplay/probes.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/support/detail/text.hpp"

namespace evocard::cardplay {
namespace {

const gp::PrimitiveSet& primitive_set(Primitives primitives) {
  return primitives == Primitives::thesis ? agents::thesis_primitives() : agents::full_primitives();
}

class PolicyProblem {
 public:
  using Genome = gp::Tree;

  PolicyProblem(const cardsim::CardPool& cards, const Training& training)
      : cards_(cards),
        training_(training),
        primitives_(primitive_set(training.primitives)),
        lore_(std::make_shared<const agents::Lore>(cards)),
        probes_(cards, training.decks, probe_count) {
    for (const std::string& name : training.opponents) {
      opponents_.push_back(lower_case(name) == "league" ? agents::AgentMaker()
                                                        : agents::parse_agent(name, cards));
    }
  }

  [[nodiscard]] gp::TreeLimits limits() const {
    return {.nodes = training_.max_nodes, .depth = 30};
  }

  /// Half are of Koza's kind. Few of those read more than one useful feature, so the others are
  /// plain sums and differences of features, among which selection finds a foothold sooner.
  Genome create(Random& random) const {
    if (random.chance(0.5)) return gp::ramped_half_and_half(random, primitives_, limits());
    const auto any_feature = [&] {
      return gp::variable_node(random.below(primitives_.variables().size()));
    };
    Genome sum{any_feature()};
    for (int terms = 3 + random.below(10); terms > 0 && std::ssize(sum) + 2 <= training_.max_nodes;
         --terms) {
      sum.push_back(any_feature());
      sum.push_back(gp::function_node(random.chance(0.5) ? gp::Op::add : gp::Op::subtract));
    }
    return sum;
  }

  [[nodiscard]] double trial(const Genome& policy, const gp::Trial<Genome>& trial) const {
    Random random(trial.seed);
    const cardsim::Deck& deck = random.pick(training_.decks);
    const agents::AgentMaker& fixed = opponents_[trial.index % opponents_.size()];
    const Genome& rival = trial.league.empty() ? first_rival_ : random.pick(trial.league);
    const agents::GameSetup setup{.seed = random()};
    double score = 0;
    for (const cardsim::Side side : {0, 1}) {
      const auto me = agents::make_tree_agent(policy, lore_);
      const auto opponent = fixed ? fixed() : agents::make_tree_agent(rival, lore_);
      const std::array<agents::Seat, 2> seats{
          {{side == 0 ? *me : *opponent, deck}, {side == 0 ? *opponent : *me, deck}}};
      score += play_game(cards_, seats, setup).score(side) / 2;
    }
    return score;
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
  std::shared_ptr<const agents::Lore> lore_;
  Probes probes_;
  std::vector<agents::AgentMaker> opponents_;  ///< An empty one stands for the league.
  /// Until there is a league: weak enough that random trees win some games against it.
  Genome first_rival_ = gp::parse_formula(primitives_, "my_minions - enemy_hero");
};

std::string deck_list(const std::vector<cardsim::Deck>& decks) {
  std::vector<std::string> entries;
  for (const cardsim::Deck& deck : decks) {
    Seed hash = 0;
    for (const cardsim::CardId card : deck.cards) hash = derive_seed(hash, static_cast<int>(card));
    entries.push_back(fmt::format("{} ({:06x})", deck.name, hash & 0xFFFFFF));
  }
  return fmt::format("{}", fmt::join(entries, ", "));
}

}  // namespace

gp::Result<gp::Tree> evolve_policy(const cardsim::CardPool& cards, const Training& training,
                                   gp::Options options) {
  const PolicyProblem problem(cards, training);
  const gp::PrimitiveSet& primitives = primitive_set(training.primitives);
  options.trials = (training.games + 1) / 2;
  options.unit = {"games", 2};
  options.settings.insert(
      {{"cards", fmt::format("{:016x}", cards.fingerprint())},
       {"decks", deck_list(training.decks)},
       {"primitives", training.primitives == Primitives::thesis ? "thesis" : "full"},
       {"opponents", fmt::format("{}", fmt::join(training.opponents, " "))},
       {"max_nodes", std::to_string(training.max_nodes)}});
  gp::Result<gp::Tree> result =
      gp::evolve(problem, gp::tree_breeding(primitives, problem.limits()), options);
  if (!options.folder.empty())
    gp::save_tree(options.folder / "best.json", primitives, {result.best, result.settings});
  return result;
}

}  // namespace evocard::cardplay
