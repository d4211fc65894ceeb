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

/// For each probe position where the score moves with the feature, how much for one more of it.
std::vector<float> slopes_of(const Probes& probes, const gp::Tree& policy, std::size_t feature) {
  const auto [values, stride] = probes.columns();
  std::vector<float> raised(values, values + stride * agents::features().size());
  const std::span column = std::span(raised).subspan(feature * stride, probes.rows());
  const float step = least_step(column);
  for (float& value : column) value += step;

  std::vector<float> before(probes.rows());
  std::vector<float> after(probes.rows());
  gp::evaluate(agents::full_primitives(), policy, probes.columns(), before);
  gp::evaluate(agents::full_primitives(), policy, {raised.data(), stride}, after);

  // In `a + x - x` the score moves with x by rounding alone.
  constexpr float rounding = 1e-5F;
  std::vector<float> sizes(before.size());
  std::ranges::transform(before, sizes.begin(), [](float score) { return std::abs(score); });
  const float usual_size = median(sizes);
  std::vector<float> slopes;
  for (std::size_t row = 0; row < before.size(); ++row) {
    const float change = after[row] - before[row];
    if (std::abs(change) > rounding * std::max(sizes[row], usual_size))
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

double agreement(const Probes& probes, const gp::Tree& first, const gp::Tree& second) {
  const gp::Behaviour ours = probes.choices(first);
  const gp::Behaviour theirs = probes.choices(second);
  if (ours.empty()) return 1;
  const double same = std::inner_product(ours.begin(), ours.end(), theirs.begin(), 0.0, std::plus(),
                                         std::equal_to());
  return same / static_cast<double>(ours.size());
}

Influence probe_influence(const Probes& probes, const gp::Tree& policy, std::size_t feature) {
  const auto [values, stride] = probes.columns();
  const float* const column = values + feature * stride;
  const float typical = median({column, column + probes.rows()});
  const std::vector<float> slopes = slopes_of(probes, policy, feature);
  const gp::Tree without = gp::replace_variable(policy, feature, typical);
  return {.feature = agents::features()[feature],
          .typical = typical,
          .push = push_of(slopes),
          .slope = median(slopes),
          .choices_changed = 1 - agreement(probes, policy, without),
          .loss = std::nullopt};
}

}  // namespace evocard::cardplay::inspection
