#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <tuple>

#include "evocard/agents/tree_agent.hpp"
#include "evocard/cardplay/tournament.hpp"
#include "evocard/gp/sums.hpp"
#include "influence.hpp"
#include "observed_play.hpp"

namespace evocard::cardplay::inspection {
namespace {

/// The sets of cards are not features.
std::vector<std::size_t> words_read(const agents::Policy& policy) {
  std::vector<std::size_t> words = gp::variables_read(policy.tree);
  std::erase_if(words, [&](std::size_t word) {
    return policy.language->words()[word].subject == agents::Subject::zone;
  });
  return words;
}

std::vector<Difference> differences_between(const Profile& first, const Profile& second) {
  // In the order of the language.
  std::map<std::tuple<agents::Word::Kind, std::size_t, std::string>, Difference> pushes;
  for (const Profile* profile : {&first, &second}) {
    for (const auto& influence : profile->influences) {
      const agents::Word& word = influence.feature;
      const bool is_built_in = word.kind <= agents::Word::Kind::worth;
      Difference& both = pushes[{word.kind, is_built_in ? word.index : 0, word.name}];
      both.feature = word;
      (profile == &first ? both.first : both.second) = influence.push;
    }
  }
  std::vector<Difference> differences;
  for (const auto& [order, both] : pushes) {
    if (both.first != both.second) differences.push_back(both);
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
        positions_(greedy_situations(cards, settings.decks, test_positions)),
        estimates_(estimates) {}

  [[nodiscard]] int games() const { return (settings_.games + 1) / 2 * 2; }
  [[nodiscard]] int decisions() const { return static_cast<int>(positions_.situations.size()); }
  [[nodiscard]] const LimitDraws& limit_draws() const { return limit_draws_; }

  Profile profile(const NamedPolicy& named) {
    const agents::Policy& policy = named.policy;
    Profile found{named, gp::simplify(policy.language->primitives(), policy.tree), {}};
    const agents::Scorer whole(policy, cards_);
    for (const std::size_t word : words_read(policy)) {
      Influence influence = probe_influence(positions_, cards_, policy, word);
      influence.loss =
          loss(agents::Scorer(policy, cards_, held_at(word, influence.typical)), whole);
      found.influences.push_back(influence);
    }
    const auto need = [](const auto& each) {
      return std::pair(each.loss.value_or(arena::Estimate()).value, each.choices_changed);
    };
    std::ranges::sort(found.influences, std::greater(), [&](const Influence& each) {
      return std::pair(need(each), each.feature.name);
    });

    observe_play(cards_, settings_, found);
    for (Rule& rule : found.rules)
      rule.loss = loss(agents::Scorer(policy, cards_, without_term(rule.tree)), whole);
    std::ranges::sort(found.rules, std::greater(),
                      [&](const Rule& each) { return std::pair(need(each), each.expression); });
    return found;
  }

  Comparison compare(const Profile& first, const NamedPolicy& other) {
    const Profile second = profile(other);
    const agents::Scorer ours(first.policy.policy, cards_);
    const agents::Scorer theirs(other.policy, cards_);
    return {second, agreement(positions_, positions_.scores(ours), positions_.scores(theirs)),
            score(ours, theirs), differences_between(first, second), weights_apart(first, second)};
  }

 private:
  static constexpr int test_positions = 1000;

  std::optional<arena::Estimate> loss(const agents::Scorer& ablated, const agents::Scorer& whole) {
    const std::optional<arena::Estimate> kept = score(ablated, whole);
    if (!kept) return std::nullopt;
    return arena::Estimate{0.5 - kept->value, 0.5 - kept->high, 0.5 - kept->low};
  }

  /// Every estimate is made on the same deals, so that a ranking does not turn on their luck.
  std::optional<arena::Estimate> score(const agents::Scorer& policy,
                                       const agents::Scorer& opponent) {
    if (games() == 0) return std::nullopt;
    const auto entrant = [&](const agents::Scorer& scorer) {
      return Entrant("tree", [&] { return make_tree_agent(scorer, prior_); });
    };
    const auto decks =
        std::span(settings_.decks).first(std::min(settings_.decks.size(), max_tournament_decks));
    const Standings standings = play_tournament(
        cards_,
        {.agents = {entrant(policy), entrant(opponent)},
         .decks = {decks.begin(), decks.end()},
         .conditions = {.games = games(), .seed = settings_.seed, .threads = settings_.threads},
         .schedule = {.mirror = true}});
    for (const auto& [limit, draws] : standings.limit_draws) limit_draws_[limit] += draws;
    if (settings_.progress) settings_.progress(std::min(++done_, estimates_), estimates_);
    return standings.score(0, 1).estimate();
  }

  const cardsim::CardPool& cards_;
  const Settings& settings_;
  std::shared_ptr<const agents::DeckPrior> prior_ = std::make_shared<agents::DeckPrior>(cards_);
  Situations positions_;
  int estimates_;
  int done_ = 0;
  LimitDraws limit_draws_;
};

}  // namespace

Findings inspect(const cardsim::CardPool& cards, const NamedPolicy& policy,
                 const std::optional<NamedPolicy>& other, const Settings& settings) {
  const auto estimates_for = [](const agents::Policy& each) {
    return static_cast<int>(words_read(each).size() + gp::split_sum(each.tree).size());
  };
  Inspector inspector(
      cards, settings,
      estimates_for(policy.policy) + (other ? estimates_for(other->policy) + 1 : 0));
  Findings findings{inspector.profile(policy), std::nullopt, inspector.games(),
                    inspector.decisions(), settings.seed};
  if (other) findings.comparison = inspector.compare(findings.profile, *other);
  findings.limit_draws = inspector.limit_draws();
  return findings;
}

}  // namespace evocard::cardplay::inspection
