#include "trees/shape.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <boost/container/small_vector.hpp>

namespace evocard::gp {

int depth(const Tree& tree) {
  // From the root down, the depths of the places still to fill. Writing three for every node and
  // keeping `arity` of them leaves no branch to mispredict.
  boost::container::small_vector<int, 128> places(tree.size() + 3, boost::container::default_init);
  std::ptrdiff_t next = 0;
  places[next] = 1;
  int deepest = 0;
  for (std::size_t i = tree.size(); i-- > 0;) {
    deepest = std::max(deepest, places[next]);
    std::fill_n(&places[next], 3, places[next] + 1);
    next += tree[i].arity - 1;
  }
  return deepest;
}

std::size_t subtree_start(const Tree& tree, std::size_t root) {
  for (int missing = tree[root].arity; missing > 0;) missing += tree[--root].arity - 1;
  return root;
}

std::vector<std::size_t> argument_roots(const Tree& tree, std::size_t function) {
  std::vector<std::size_t> roots(tree[function].arity);
  std::size_t end = function;
  for (std::size_t i = roots.size(); i-- > 0; end = subtree_start(tree, end - 1)) {
    roots[i] = end - 1;
  }
  return roots;
}

bool fits(const Tree& tree, TreeLimits limits) {
  const auto size = std::ssize(tree);
  if (size > std::min(limits.nodes, largest_tree.nodes)) return false;
  const int deepest = std::min(limits.depth, largest_tree.depth);
  return size <= deepest || depth(tree) <= deepest;
}

bool is_well_formed(const Tree& tree) {
  int waiting = 0;
  for (const Node node : tree) {
    if (node.arity > waiting || !std::isfinite(node.value)) return false;
    const bool is_leaf = node.op == Op::constant || node.op == Op::variable;
    const int arity = node.op == Op::custom ? std::max<int>(node.arity, 1)
                      : is_leaf             ? 0
                                            : built_in_arity(node.op).value_or(-1);
    if (node.arity != arity) return false;
    waiting += 1 - arity;
  }
  return waiting == 1 && fits(tree, largest_tree);
}

bool is_well_typed(const PrimitiveSet& primitives, const Tree& tree) {
  std::vector<Type> wanted{primitives.result_type()};
  for (const Node node : std::views::reverse(tree)) {
    if (wanted.empty() || wanted.back() != node.type) return false;
    wanted.pop_back();
    if (node.arity == 0) continue;
    const std::array<Type, 3> arguments = primitives.argument_types(node);
    wanted.insert(wanted.end(), arguments.begin(), arguments.begin() + node.arity);
  }
  return wanted.empty();
}

Tree subtree_at(const Tree& tree, std::size_t root) {
  const auto nodes = std::span(tree).first(root + 1).subspan(subtree_start(tree, root));
  return {nodes.begin(), nodes.end()};
}

std::vector<Tree> arguments_of(const Tree& tree) {
  std::vector<Tree> arguments;
  for (const std::size_t root : argument_roots(tree, tree.size() - 1))
    arguments.push_back(subtree_at(tree, root));
  return arguments;
}

Tree applied(Node function, std::span<const Tree> arguments) {
  Tree tree;
  for (const Tree& argument : arguments) tree.insert(tree.end(), argument.begin(), argument.end());
  tree.push_back(function);
  return tree;
}

Tree applied(Op built_in, const std::vector<Tree>& arguments) {
  return applied(function_node(built_in), arguments);
}

std::vector<std::size_t> variables_read(const Tree& tree) {
  std::vector<std::size_t> indices;
  for (const Node node : tree) {
    if (node.op == Op::variable) indices.push_back(node.index);
  }
  std::ranges::sort(indices);
  indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
  return indices;
}

Tree replace_variable(Tree tree, std::size_t variable, float value) {
  for (Node& node : tree) {
    if (node.op == Op::variable && node.index == variable)
      node = {.type = node.type, .value = value};
  }
  return tree;
}

}  // namespace evocard::gp
