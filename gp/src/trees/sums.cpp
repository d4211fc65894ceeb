#include "evocard/gp/sums.hpp"

#include <algorithm>
#include <cmath>

namespace evocard::gp {
namespace {

void collect_terms(const Tree& tree, std::size_t root, double weight,
                   std::vector<WeightedTerm>& terms) {
  const Node node = tree[root];
  if (node.op == Op::negate) return collect_terms(tree, root - 1, -weight, terms);
  if (node.arity == 2) {
    const std::size_t right = root - 1;
    const std::size_t left = subtree_start(tree, right) - 1;
    if (node.op == Op::add || node.op == Op::subtract) {
      collect_terms(tree, left, weight, terms);
      return collect_terms(tree, right, node.op == Op::subtract ? -weight : weight, terms);
    }
    if (node.op == Op::multiply && tree[left].op == Op::constant)
      return collect_terms(tree, right, weight * tree[left].value, terms);
    if (node.op == Op::multiply && tree[right].op == Op::constant)
      return collect_terms(tree, left, weight * tree[right].value, terms);
  }
  terms.push_back({subtree_at(tree, root), weight});
}

}  // namespace

std::vector<WeightedTerm> split_sum(const Tree& tree) {
  std::vector<WeightedTerm> terms;
  collect_terms(tree, tree.size() - 1, 1, terms);
  return terms;
}

Tree join_sum(std::span<const WeightedTerm> terms) {
  Tree sum;
  for (const auto& [tree, weight] : terms) {
    const bool is_first = sum.empty();
    const auto factor = static_cast<float>(
        std::clamp<double>(is_first ? weight : std::abs(weight), -largest_value, largest_value));
    if (std::abs(factor) != 1) sum.push_back(constant_node(factor));
    sum.insert(sum.end(), tree.begin(), tree.end());
    if (factor != 1) sum.push_back(function_node(factor == -1 ? Op::negate : Op::multiply));
    if (!is_first) sum.push_back(function_node(weight < 0 ? Op::subtract : Op::add));
  }
  return sum.empty() ? Tree{constant_node(0)} : sum;
}

}  // namespace evocard::gp
