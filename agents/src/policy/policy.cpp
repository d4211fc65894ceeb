#include "evocard/agents/policy.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "evocard/gp/sums.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {

float default_worth(const cardsim::Card& card) {
  return static_cast<float>(std::clamp(card.cost, 0, cardsim::max_mana));
}

gp::Tree Policy::tree_for(cardsim::HeroClass hero_class) const {
  if (class_weights.empty()) return tree;
  std::vector<gp::WeightedTerm> terms = gp::split_sum(tree);
  // A term that comes twice gets its offset once.
  auto unused = class_weights;
  for (gp::WeightedTerm& term : terms) {
    if (const auto offsets = unused.extract(language->formula(term.tree)))
      term.weight += offsets.mapped()[static_cast<std::size_t>(hero_class)];
  }
  return gp::join_sum(terms);
}

Policy Policy::member(const FrontMember& member) const {
  Policy chosen = *this;
  chosen.front.clear();
  if (member.tree == tree) return chosen;
  chosen.tree = member.tree;
  chosen.class_weights.clear();
  if (std::ranges::count(language->expanded(member.tree), worth_node()) == 0) chosen.worths.clear();
  return chosen;
}

std::string Policy::identity() const {
  const bool has_more =
      !worths.empty() || !class_weights.empty() || !language->definitions_for({&tree, 1}).empty();
  if (!has_more) return formula();
  const Policy played{tree, language, worths, class_weights};
  return fmt::format("{} ({:016x})", formula(), text_hash(to_json(played)));
}

}  // namespace evocard::agents
