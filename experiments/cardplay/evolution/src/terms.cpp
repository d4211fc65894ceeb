#include "terms.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "evocard/agents/policy.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

/// The root of the summed squares of a policy's influences. It makes a point of stats worth
/// about 1.
constexpr double total_influence = 8;
constexpr double least_sway = 1e-3;

float two_digits(double value) {
  return parse_number<float>(fmt::format("{:.2g}", value)).value_or(0);
}

gp::Tree any_feature(Random& random) {
  return {gp::variable_node(random.below(agents::features().size()))};
}

}  // namespace

double TermOperators::sway(const gp::Tree& tree) const {
  std::vector<float> values(probes_.rows());
  gp::evaluate(agents::full_primitives(), tree, probes_.columns(), values);
  double total = 0;
  std::size_t first = 0;
  for (const std::size_t end : probes_.decision_ends()) {
    double squares = 0;
    for (std::size_t row = first + 1; row < end; ++row) {
      const double change = static_cast<double>(values[row]) - values[first];
      squares += change * change;
    }
    total += squares / static_cast<double>(end - first - 1);
    first = end;
  }
  return total > 0 ? std::sqrt(total / static_cast<double>(probes_.decision_ends().size())) : 0;
}

void TermOperators::add(Terms& terms, gp::Tree tree, double weight) const {
  if (const auto same = std::ranges::find(terms, tree, &Term::tree); same != terms.end()) {
    same->weight += weight;
    return;
  }
  const bool is_feature = tree.size() == 1 && tree[0].op == gp::Op::variable;
  const double moves_by = is_feature ? feature_sways_[tree[0].index] : sway(tree);
  if (moves_by >= least_sway) terms.push_back({std::move(tree), weight, moves_by});
}

TermOperators::TermOperators(const Probes& probes, gp::TreeLimits limits)
    : probes_(probes), limits_(limits) {
  for (std::size_t feature = 0; feature < agents::features().size(); ++feature) {
    feature_sways_.push_back(sway({gp::variable_node(feature)}));
  }
}

void TermOperators::collect(const gp::Tree& tree, std::size_t root, double weight,
                            Terms& terms) const {
  using gp::Op;
  const gp::Node node = tree[root];
  if (node.arity == 2) {
    const std::size_t right = root - 1;
    const std::size_t left = gp::subtree_start(tree, right) - 1;
    if (node.op == Op::add || node.op == Op::subtract) {
      collect(tree, left, weight, terms);
      return collect(tree, right, node.op == Op::subtract ? -weight : weight, terms);
    }
    if (node.op == Op::multiply && tree[left].op == Op::constant)
      return collect(tree, right, weight * tree[left].value, terms);
    if (node.op == Op::multiply && tree[right].op == Op::constant)
      return collect(tree, left, weight * tree[right].value, terms);
  }
  const auto nodes = std::span(tree).first(root + 1).subspan(gp::subtree_start(tree, root));
  add(terms, {nodes.begin(), nodes.end()}, weight);
}

TermOperators::Terms TermOperators::terms_of(const gp::Tree& tree) const {
  Terms terms;
  collect(tree, tree.size() - 1, 1, terms);
  double squares = 0;
  for (const Term& term : terms) squares += term.influence() * term.influence();
  if (!std::isnormal(squares)) return {};
  for (Term& term : terms) term.weight *= total_influence / std::sqrt(squares);
  return terms;
}

void TermOperators::rebuild(Terms terms, gp::Tree& tree) const {
  // Insertion sort: it is stable, and the terms are few and nearly in order.
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    std::rotate(std::ranges::upper_bound(terms.begin(), term, term->influence(), std::greater(),
                                         &Term::influence),
                term, term + 1);
  }
  gp::Tree sum;
  int depth = 0;
  for (const Term& term : terms) {
    const float weight = two_digits(sum.empty() ? term.weight : std::abs(term.weight));
    const int term_depth = gp::depth(term.tree) + 1;
    const int new_depth = sum.empty() ? term_depth : std::max(depth, term_depth) + 1;
    const auto new_size =
        std::ssize(sum) + std::ssize(term.tree) + (weight == 1 ? 0 : 2) + (sum.empty() ? 0 : 1);
    if (weight == 0 || std::abs(weight) > gp::largest_value || new_size > limits_.nodes ||
        new_depth > limits_.depth)
      continue;
    if (weight != 1) sum.push_back(gp::constant_node(weight));
    sum.insert(sum.end(), term.tree.begin(), term.tree.end());
    if (weight != 1) sum.push_back(gp::function_node(gp::Op::multiply));
    if (depth > 0)
      sum.push_back(gp::function_node(term.weight < 0 ? gp::Op::subtract : gp::Op::add));
    depth = new_depth;
  }
  if (!sum.empty()) tree = std::move(sum);
}

gp::Tree TermOperators::random_sum(Random& random) const {
  // More than fit, since a feature that the first leaders lack is slow to come back.
  constexpr int term_count = 40;
  Terms terms;
  for (int i = 0; i < term_count; ++i) add(terms, any_feature(random), 0);
  for (Term& term : terms) term.weight = random.normal() / term.sway;
  gp::Tree tree = any_feature(random);
  rebuild(std::move(terms), tree);
  return tree;
}

void TermOperators::blend(Random& random, gp::Tree& a, gp::Tree& b) const {
  const std::array parents{terms_of(a), terms_of(b)};
  for (gp::Tree* child : {&a, &b}) {
    Terms terms;
    for (const int parent : {0, 1}) {
      for (Term term : parents[parent]) {
        const auto twin = std::ranges::find(parents[1 - parent], term.tree, &Term::tree);
        if (twin != parents[1 - parent].end()) {
          term.weight = (term.weight + twin->weight) / 2;
          if (parent == 0) terms.push_back(std::move(term));
        } else if (random.chance(0.5)) {
          terms.push_back(std::move(term));
        }
      }
    }
    rebuild(std::move(terms), *child);
  }
}

gp::Tree TermOperators::average(std::span<const gp::Tree> policies) const {
  Terms sum;
  for (const gp::Tree& policy : policies) {
    for (Term& term : terms_of(policy))
      add(sum, std::move(term.tree), term.weight / static_cast<double>(policies.size()));
  }
  gp::Tree tree = policies.front();
  rebuild(std::move(sum), tree);
  return tree;
}

void TermOperators::shake_weights(Random& random, gp::Tree& tree) const {
  // Bold children explore, and careful ones are fit to be the result.
  const double boldness = random.uniform(0, 1);
  Terms terms = terms_of(tree);
  for (Term& term : terms)
    term.weight += boldness * random.normal(0, 0.35 / term.sway + 0.15 * std::abs(term.weight));
  rebuild(std::move(terms), tree);
}

void TermOperators::add_term(Random& random, gp::Tree& tree) const {
  Terms terms = terms_of(tree);
  const std::size_t before = terms.size();
  add(terms,
      random.chance(0.8)
          ? any_feature(random)
          : gp::ramped_half_and_half(random, agents::full_primitives(), limits_, 2, 2),
      0);
  if (terms.size() == before) return;
  terms.back().weight = random.normal() / terms.back().sway;
  // In a full tree, a newcomer needs an old term's room to be tried at all.
  if (before > 0 && std::ssize(tree) + std::ssize(terms.back().tree) + 3 > limits_.nodes) {
    const auto first = terms.begin() + static_cast<long>(random.below(before));
    const auto second = terms.begin() + static_cast<long>(random.below(before));
    terms.erase(first->influence() < second->influence() ? first : second);
  }
  rebuild(std::move(terms), tree);
}

void TermOperators::drop_term(Random& random, gp::Tree& tree) const {
  Terms terms = terms_of(tree);
  if (terms.size() < 2) return;
  terms.erase(terms.begin() + random.below(std::ssize(terms)));
  rebuild(std::move(terms), tree);
}

}  // namespace evocard::cardplay
