#include <algorithm>
#include <array>
#include <tuple>

#include "evocard/agents/detail/beliefs.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/support/executor.hpp"
#include "inspection/influence.hpp"

namespace evocard::cardplay::inspection {
namespace {

Push push_in(const Profile& profile, const agents::Feature& feature) {
  const auto found = std::ranges::find(profile.influences, feature.name,
                                       [](const Influence& each) { return each.feature.name; });
  return found == profile.influences.end() ? Push::none : found->push;
}

std::vector<Difference> differences_between(const Profile& first, const Profile& second) {
  std::vector<Difference> differences;
  for (const agents::Feature& feature : agents::features()) {
    const Difference pushes{feature, push_in(first, feature), push_in(second, feature)};
    if (pushes.first != pushes.second) differences.push_back(pushes);
  }
  return differences;
}

class Inspector {
 public:
  Inspector(const cardsim::CardPool& cards, const Settings& settings, int estimates)
      : cards_(cards),
        settings_(settings),
        lore_(std::make_shared<const agents::Lore>(cards)),
        probes_(cards, settings.decks, probe_count),
        executor_(settings.threads),
        estimates_(estimates) {}

  [[nodiscard]] int pairs() const { return (settings_.games + 1) / 2; }
  [[nodiscard]] int decisions() const { return static_cast<int>(probes_.decision_ends().size()); }

  Profile profile(const NamedPolicy& policy) {
    Profile found{policy, gp::simplify(agents::full_primitives(), policy.tree), {}};
    const gp::Tree& whole = found.simplified;
    for (const std::size_t feature : gp::variables_read(policy.tree)) {
      Influence influence = probe_influence(probes_, whole, feature);
      if (const auto kept = score(gp::replace_variable(whole, feature, influence.typical), whole))
        influence.loss = Estimate{0.5 - kept->value, 0.5 - kept->high, 0.5 - kept->low};
      found.influences.push_back(influence);
    }
    std::ranges::sort(found.influences, std::greater(), [](const Influence& influence) {
      return std::tuple(influence.loss.value_or(Estimate()).value, influence.choices_changed,
                        influence.feature.name);
    });
    return found;
  }

  Comparison compare(const Profile& first, const NamedPolicy& other) {
    const Profile second = profile(other);
    return {second, agreement(probes_, first.simplified, second.simplified),
            score(first.simplified, second.simplified), differences_between(first, second)};
  }

 private:
  static constexpr int probe_count = 1000;

  /// Every estimate is made on the same deals, so that a ranking does not turn on their luck.
  std::optional<Estimate> score(const gp::Tree& policy, const gp::Tree& opponent) {
    if (pairs() == 0) return std::nullopt;
    const auto play_pair = [&](std::size_t pair) {
      const cardsim::Deck& deck = settings_.decks[pair % settings_.decks.size()];
      const agents::GameSetup setup{.seed = derive_seed(settings_.seed, pair)};
      const auto ours = agents::make_tree_agent(policy, lore_);
      const auto theirs = agents::make_tree_agent(opponent, lore_);
      const double first = play_game(cards_, {{{*ours, deck}, {*theirs, deck}}}, setup).score(0);
      const double second = play_game(cards_, {{{*theirs, deck}, {*ours, deck}}}, setup).score(1);
      return std::array{first, second};
    };
    PairedScore total;
    for (const auto& [first, second] : executor_.map(pairs(), play_pair)) total.add(first, second);
    if (settings_.progress) settings_.progress(++done_, estimates_);
    return total.estimate();
  }

  const cardsim::CardPool& cards_;
  const Settings& settings_;
  std::shared_ptr<const agents::Lore> lore_;
  Probes probes_;
  Executor executor_;
  int estimates_;
  int done_ = 0;
};

}  // namespace

Findings inspect(const cardsim::CardPool& cards, const NamedPolicy& policy,
                 const std::optional<NamedPolicy>& other, const Settings& settings) {
  std::size_t estimates = gp::variables_read(policy.tree).size();
  if (other) estimates += gp::variables_read(other->tree).size() + 1;
  Inspector inspector(cards, settings, static_cast<int>(estimates));
  Findings findings{inspector.profile(policy), std::nullopt, 2 * inspector.pairs(),
                    inspector.decisions(), settings.seed};
  if (other) findings.comparison = inspector.compare(findings.profile, *other);
  return findings;
}

}  // namespace evocard::cardplay::inspection
