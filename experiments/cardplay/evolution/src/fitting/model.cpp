#include "fitting/model.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "evocard/gp/sums.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

double with_digits(double value, int digits) {
  constexpr double negligible = 1e-6;
  if (std::abs(value) < negligible) return 0;
  return parse_number<double>(fmt::format("{:.{}g}", value, digits)).value_or(0);
}

}  // namespace

gp::Tree total_worth(agents::Zone zone) {
  return aggregate_of(agents::Aggregate::sum, zone, {agents::worth_node()});
}

Model Model::of(const agents::Policy& policy) {
  Model model{.language = policy.language, .worths = policy.worths};
  for (auto& [tree, weight] : gp::split_sum(policy.tree)) {
    const auto zone = std::ranges::find(agents::all_zones, tree, total_worth);
    const auto offsets = policy.class_weights.find(policy.language->formula(tree));
    const bool has_offsets = offsets != policy.class_weights.end();
    if (zone != agents::all_zones.end() && !has_offsets) {
      model.worth_weights[static_cast<std::size_t>(*zone)] += weight;
    } else if (const auto same = std::ranges::find(model.terms, tree, &Term::tree);
               same != model.terms.end()) {
      same->weight += weight;
    } else if (tree.back().op != gp::Op::constant) {
      model.terms.push_back(
          {std::move(tree), weight, has_offsets ? offsets->second : agents::ClassOffsets{}});
    }
  }
  return model;
}

agents::Policy Model::exact_policy() const {
  agents::Policy policy{{}, language, worths};
  std::vector<gp::WeightedTerm> sum;
  for (const auto& [tree, weight, by_class, times_missed] : terms) {
    sum.push_back({tree, weight});
    if (by_class != agents::ClassOffsets{})
      policy.class_weights[language->formula(tree)] = by_class;
  }
  for (const agents::Zone zone : agents::all_zones) {
    if (const double weight = worth_weights[static_cast<std::size_t>(zone)]; weight != 0)
      sum.push_back({total_worth(zone), weight});
  }
  policy.tree = gp::join_sum(sum);
  return policy;
}

agents::Policy Model::rounded_policy() const {
  Model rounded = *this;
  for (Term& term : rounded.terms) {
    term.weight = with_digits(term.weight, 3);
    for (double& offset : term.by_class) offset = with_digits(offset, 2);
  }
  for (double& weight : rounded.worth_weights) weight = with_digits(weight, 3);
  for (auto& [id, worth] : rounded.worths) {
    for (double& offset : worth.offsets) offset = std::round(100 * offset) / 100;
  }
  std::erase_if(rounded.worths, [](const auto& entry) {
    return entry.second.offsets == decltype(entry.second.offsets){};
  });
  return rounded.exact_policy();
}

int Model::nodes() const {
  int count = -1;
  for (const Term& term : terms) count += term.nodes();
  for (const double weight : worth_weights) {
    if (weight != 0) count += std::abs(weight) == 1 ? 4 : 6;
  }
  return count;
}

bool Model::has(const gp::Tree& term) const {
  return std::ranges::count(terms, term, &Term::tree) > 0 ||
         std::ranges::count(agents::all_zones, term, total_worth) > 0;
}

void Model::scale(double factor) {
  for (Term& term : terms) {
    term.weight *= factor;
    for (double& offset : term.by_class) offset *= factor;
  }
  for (double& weight : worth_weights) weight *= factor;
}

}  // namespace evocard::cardplay
