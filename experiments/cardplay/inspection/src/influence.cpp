#include "influence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace evocard::cardplay::inspection {
namespace {

float median(std::vector<float> values) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

/// Most features move by ones, but `lethal` jumps.
float least_step(std::span<const float> values) {
  long step = 0;
  for (const float value : values) step = std::gcd(step, std::lround(value));
  return static_cast<float>(std::max(step, 1L));
}

/// A card's fact has its mean over all the cards of all the positions.
std::vector<float> values_of(const Situations& positions, const agents::Policy& policy,
                             std::size_t word) {
  const gp::Tree alone{gp::variable_node(word)};
  if (policy.language->words()[word].subject == agents::Subject::position)
    return positions.values(*policy.language, {&alone, 1}, policy.worths)[0];
  std::vector<gp::Tree> sums;
  for (const agents::Zone zone : agents::all_zones) {
    for (const gp::Tree& body : {alone, gp::Tree{gp::constant_node(1)}})
      sums.push_back(aggregate_of(agents::Aggregate::sum, zone, body));
  }
  std::array<double, 2> totals{};
  for (std::size_t index = 0;
       const auto& column : positions.values(*policy.language, sums, policy.worths))
    totals[index++ % 2] += std::accumulate(column.begin(), column.end(), 0.0);
  return {static_cast<float>(std::round(totals[0] / std::max(totals[1], 1.0)))};
}

agents::Scorer::Rewrite raised_by(std::size_t word, float step) {
  return [=](const gp::Tree& tree) {
    gp::Tree raised;
    for (const gp::Node node : tree) {
      raised.push_back(node);
      if (node == gp::variable_node(word))
        raised.insert(raised.end(), {gp::constant_node(step), gp::function_node(gp::Op::add)});
    }
    return raised;
  };
}

/// For each position where the score moves with the word, how much for one more of it.
std::vector<float> slopes_of(std::span<const float> before, std::span<const float> after,
                             float step) {
  // In `a + x - x` the score moves with x by rounding alone.
  constexpr float rounding = 1e-5F;
  std::vector<float> sizes(before.size());
  std::ranges::transform(before, sizes.begin(), [](float score) { return std::abs(score); });
  const float usual_size = median(sizes);
  std::vector<float> slopes;
  for (std::size_t row = 0; row < before.size(); ++row) {
    const float change = after[row] - before[row];
    if (sizes[row] < agents::Scorer::decisive &&
        std::abs(change) > rounding * std::max(sizes[row], usual_size))
      slopes.push_back(change / step);
  }
  return slopes;
}

Push push_of(std::span<const float> slopes) {
  if (slopes.empty()) return Push::none;
  const auto rises = std::ranges::count_if(slopes, [](float slope) { return slope > 0; });
  const double rising = static_cast<double>(rises) / static_cast<double>(slopes.size());
  const double clearness = std::max(rising, 1 - rising);
  if (clearness >= 0.98) return rising > 0.5 ? Push::more : Push::less;
  if (clearness >= 0.75) return rising > 0.5 ? Push::mostly_more : Push::mostly_less;
  return Push::either;
}

}  // namespace

std::string_view in_words(Push push) {
  switch (push) {
    case Push::more: return "wants more";
    case Push::mostly_more: return "mostly wants more";
    case Push::either: return "pushes both ways";
    case Push::mostly_less: return "mostly wants less";
    case Push::less: return "wants less";
    case Push::none: break;
  }
  return "ignores";
}

double agreement(const Situations& positions, std::span<const float> first,
                 std::span<const float> second) {
  if (positions.situations.empty()) return 1;
  const auto same = std::ranges::count_if(positions.situations, [&](const Situation& situation) {
    return situation.choice(first) == situation.choice(second);
  });
  return static_cast<double>(same) / static_cast<double>(positions.situations.size());
}

agents::Scorer::Rewrite held_at(std::size_t word, float value) {
  return [=](gp::Tree tree) { return gp::replace_variable(std::move(tree), word, value); };
}

Influence probe_influence(const Situations& positions, const cardsim::CardPool& cards,
                          const agents::Policy& policy, std::size_t word) {
  const auto scores_with = [&](const agents::Scorer::Rewrite& rewrite) {
    return positions.scores(agents::Scorer(policy, cards, rewrite));
  };
  const agents::Word& feature = policy.language->words()[word];
  const std::vector<float> values = values_of(positions, policy, word);
  const float typical = median(values);
  const bool is_built_in = feature.kind == agents::Word::Kind::feature;
  const float step = is_built_in ? least_step(values) : 1;
  const std::vector<float> scores = scores_with({});
  const std::vector<float> slopes =
      feature.is_condition
          ? slopes_of(scores_with(held_at(word, 0)), scores_with(held_at(word, 1)), 1)
          : slopes_of(scores, scores_with(raised_by(word, step)), step);
  return {.feature = feature,
          .typical = typical,
          .push = push_of(slopes),
          .slope = median(slopes),
          .choices_changed = 1 - agreement(positions, scores, scores_with(held_at(word, typical))),
          .loss = std::nullopt};
}

}  // namespace evocard::cardplay::inspection
