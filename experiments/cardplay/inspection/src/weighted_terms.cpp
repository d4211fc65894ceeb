#include "weighted_terms.hpp"

namespace evocard::cardplay::inspection {
namespace {

void collect_terms(const gp::Tree& tree, std::size_t root, float sign,
                   std::vector<WeightedTerm>& terms) {
  const gp::Op op = tree[root].op;
  if (!is_sum(tree[root]) && op != gp::Op::multiply) {
    terms.push_back({root, sign});
    return;
  }
  const std::size_t right = root - 1;
  const std::size_t left = gp::subtree_start(tree, right) - 1;
  if (is_sum(tree[root])) {
    collect_terms(tree, left, sign, terms);
    collect_terms(tree, right, op == gp::Op::subtract ? -sign : sign, terms);
  } else if (tree[left].op == gp::Op::constant) {
    terms.push_back({right, sign * tree[left].value});
  } else if (tree[right].op == gp::Op::constant) {
    terms.push_back({left, sign * tree[right].value});
  } else {
    terms.push_back({root, sign});
  }
}

}  // namespace

bool is_sum(gp::Node node) { return node.op == gp::Op::add || node.op == gp::Op::subtract; }

std::vector<WeightedTerm> weighted_terms(const gp::Tree& tree, std::size_t root) {
  std::vector<WeightedTerm> terms;
  collect_terms(tree, root, 1, terms);
  return terms;
}

}  // namespace evocard::cardplay::inspection
