#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <tuple>

#include "evocard/agents/beliefs.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/support/executor.hpp"
#include "influence.hpp"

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

bool push_alike(Push first, Push second) {
  const auto up = [](Push push) { return push == Push::more || push == Push::mostly_more; };
  const auto down = [](Push push) { return push == Push::less || push == Push::mostly_less; };
  return (up(first) && up(second)) || (down(first) && down(second));
}

std::vector<WeightDifference> weights_apart(const Profile& first, const Profile& second) {
  std::vector<WeightDifference> weights;
  for (const Influence& ours : first.influences) {
    for (const Influence& theirs : second.influences) {
      if (ours.feature.name != theirs.feature.name || !push_alike(ours.push, theirs.push)) continue;
      const double ratio = theirs.slope / ours.slope;
      if (std::isnormal(ratio)) weights.push_back({ours.feature, ours.slope, theirs.slope, ratio});
    }
  }
  if (weights.empty()) return weights;

  const auto factor = [](double ratio) { return std::max(ratio, 1 / ratio); };
  std::ranges::sort(weights, {}, &WeightDifference::ratio);
  // Of two medians, the one that leaves the formulas more nearly as they were written.
  const double scale = std::ranges::min(weights[(weights.size() - 1) / 2].ratio,
                                        weights[weights.size() / 2].ratio, {}, factor);
  for (WeightDifference& each : weights) each.ratio /= scale;
  constexpr double least_told = 1.099;  // A tenth, less the rounding of a slope.
  std::erase_if(weights,
                [&](const WeightDifference& each) { return factor(each.ratio) < least_told; });
  std::ranges::sort(weights, std::greater(), [&](const WeightDifference& each) {
    return std::tuple(factor(each.ratio), each.feature.name);
  });
  return weights;
}

class Inspector {
 public:
  Inspector(const cardsim::CardPool& cards, const Settings& settings, int estimates)
      : cards_(cards),
        settings_(settings),
        prior_(std::make_shared<const agents::DeckPrior>(cards)),
        probes_(cards, settings.decks, probe_count),
        executor_(settings.threads),
        estimates_(estimates) {}

  [[nodiscard]] int pairs() const { return (settings_.games + 1) / 2; }
  [[nodiscard]] int decisions() const { return static_cast<int>(probes_.decision_ends().size()); }
  [[nodiscard]] const LimitDraws& limit_draws() const { return limit_draws_; }

  Profile profile(const NamedPolicy& policy) {
    Profile found{policy, gp::simplify(agents::full_primitives(), policy.tree), {}};
    const gp::Tree& whole = found.simplified;
    for (const std::size_t feature : gp::variables_read(policy.tree)) {
      Influence influence = probe_influence(probes_, whole, feature);
      if (const auto kept = score(gp::replace_variable(whole, feature, influence.typical), whole))
        influence.loss = arena::Estimate{0.5 - kept->value, 0.5 - kept->high, 0.5 - kept->low};
      found.influences.push_back(influence);
    }
    std::ranges::sort(found.influences, std::greater(), [](const Influence& influence) {
      return std::tuple(influence.loss.value_or(arena::Estimate()).value, influence.choices_changed,
                        influence.feature.name);
    });
    return found;
  }

  Comparison compare(const Profile& first, const NamedPolicy& other) {
    const Profile second = profile(other);
    return {second, agreement(probes_, first.simplified, second.simplified),
            score(first.simplified, second.simplified), differences_between(first, second),
            weights_apart(first, second)};
  }

 private:
  static constexpr int probe_count = 1000;

  /// Every estimate is made on the same deals, so that a ranking does not turn on their luck.
  std::optional<arena::Estimate> score(const gp::Tree& policy, const gp::Tree& opponent) {
    if (pairs() == 0) return std::nullopt;
    const auto play_pair = [&](std::size_t pair) {
      const cardsim::Deck& deck = settings_.decks[pair % settings_.decks.size()];
      const agents::GameSetup setup{.seed = derive_seed(settings_.seed, pair)};
      const auto ours = agents::make_tree_agent(policy, prior_);
      const auto theirs = agents::make_tree_agent(opponent, prior_);
      const auto first = play_game(cards_, {{{*ours, deck}, {*theirs, deck}}}, setup);
      const auto second = play_game(cards_, {{{*theirs, deck}, {*ours, deck}}}, setup);
      return std::tuple(first.score(0), second.score(1), std::array{first.limit, second.limit});
    };
    arena::PairedScore total;
    for (const auto& [first, second, limits] : executor_.map(pairs(), play_pair)) {
      total.add(first, second);
      for (const auto& limit : limits) {
        if (limit) ++limit_draws_[std::string(describe(*limit))];
      }
    }
    if (settings_.progress) settings_.progress(++done_, estimates_);
    return total.estimate();
  }

  const cardsim::CardPool& cards_;
  const Settings& settings_;
  std::shared_ptr<const agents::DeckPrior> prior_;
  Probes probes_;
  Executor executor_;
  int estimates_;
  int done_ = 0;
  LimitDraws limit_draws_;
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
  findings.limit_draws = inspector.limit_draws();
  return findings;
}

}  // namespace evocard::cardplay::inspection
