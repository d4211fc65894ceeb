#include "evocard/gp/tree_operators.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "evocard/support/error.hpp"
#include "trees/shape.hpp"

namespace evocard::gp {
namespace {

/// An operator whose result breaks the limits tries so often, then leaves the tree as it was.
constexpr int attempts = 8;

float three_digits(double value) {
  if (std::abs(value) < 1e-6) return 0;
  value = std::clamp(value, -1e9, 1e9);
  double scale = 1e-7;
  while (std::abs(value) * scale < 100) scale *= 10;
  return static_cast<float>(std::round(value * scale) / scale);
}

Node random_constant(Random& random, Interval interval) {
  return constant_node(three_digits(random.uniform(interval.low, interval.high)));
}

/// The type must have a leaf.
Node random_leaf(Random& random, const PrimitiveSet& primitives, Type type) {
  const PrimitiveSet::Producers& producers = primitives.producers(type);
  const auto& constants = primitives.constants();
  return constants && producers.constants && (producers.variables.empty() || random.chance(0.25))
             ? random_constant(random, *constants)
             : random.pick(producers.variables);
}

/// The type must have a producer. One with no leaves takes the levels that it needs.
void grow(Random& random, const PrimitiveSet& primitives, Type type, int levels, double leaf_chance,
          Tree& tree) {
  const PrimitiveSet::Producers& producers = primitives.producers(type);
  levels = std::max(levels, producers.least_depth());
  const auto shallow_enough =
      std::ranges::upper_bound(producers.depths, levels) - producers.depths.begin();
  if (shallow_enough == 0) {
    tree.push_back(random_leaf(random, primitives, type));
    return;
  }
  const Node function = producers.functions[random.below(shallow_enough)];
  const std::array<Type, 3> arguments = primitives.argument_types(function);
  for (int i = 0; i < function.arity; ++i) {
    grow(random, primitives, arguments[i], random.chance(leaf_chance) ? 1 : levels - 1, leaf_chance,
         tree);
  }
  tree.push_back(function);
}

void append_small_tree(Random& random, const PrimitiveSet& primitives, Type type, Tree& tree) {
  grow(random, primitives, type, 1 + random.below(3), 0.4, tree);
}

/// The position of a random element that is `wanted`, if there is one.
template <class Predicate>
std::optional<std::size_t> random_position(Random& random, std::span<const Node> nodes,
                                           Predicate wanted) {
  // Sums in place of branches, which would be mispredicted at every other node.
  std::size_t count = 0;
  for (const Node node : nodes) count += static_cast<std::size_t>(wanted(node));
  if (count == 0) return std::nullopt;
  std::size_t position = 0;
  for (std::size_t left = random.below(count) + 1; left > 0; ++position) {
    left -= static_cast<std::size_t>(wanted(nodes[position]));
  }
  return position - 1;
}

bool is_function(Node node) { return node.arity > 0; }

/// Of that type, if one is given.
std::optional<std::size_t> crossover_point(Random& random, const Tree& tree,
                                           std::optional<Type> type) {
  const bool function = random.chance(0.9);
  const auto has_type = [&](Node node) { return !type || node.type == *type; };
  const auto preferred = [&](Node node) { return is_function(node) == function && has_type(node); };
  if (const auto point = random_position(random, tree, preferred)) return point;
  if (tree.size() == 1 && has_type(tree.front())) return 0;
  return random_position(random, tree, has_type);
}

std::span<const Node> subtree(const Tree& tree, std::size_t root) {
  return std::span(tree).first(root + 1).subspan(subtree_start(tree, root));
}

Tree grafted(const Tree& tree, std::size_t root, std::span<const Node> branch) {
  const auto before = std::span(tree).first(subtree_start(tree, root));
  const auto after = std::span(tree).subspan(root + 1);
  Tree result;
  result.reserve(before.size() + branch.size() + after.size());
  for (const auto part : {before, branch, after}) {
    result.insert(result.end(), part.begin(), part.end());
  }
  return result;
}

template <class Change>
void change_within(TreeLimits limits, Tree& tree, Change change) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Tree changed = change();
    if (fits(changed, limits)) {
      tree = std::move(changed);
      return;
    }
  }
}

/// Appends `c * x` where the set allows it, and at times any small tree in place of x.
void append_term(Random& random, const PrimitiveSet& primitives, Type type, Tree& tree) {
  const auto start = std::ssize(tree);
  const std::vector<Node>& variables = primitives.producers(type).variables;
  if (!variables.empty() && random.chance(0.7)) {
    tree.push_back(random.pick(variables));
  } else {
    append_small_tree(random, primitives, type, tree);
  }
  if (type != Type::number) return;
  const auto& constants = primitives.constants();
  const Node times = function_node(Op::multiply);
  if (constants && std::ranges::count(primitives.functions(), times) > 0 && random.chance(0.8)) {
    tree.insert(tree.begin() + start, random_constant(random, *constants));
    tree.push_back(times);
  }
}

}  // namespace

Tree ramped_half_and_half(Random& random, const PrimitiveSet& primitives, TreeLimits limits,
                          int least_depth, int most_depth) {
  if (primitives.producers(primitives.result_type()).empty()) {
    throw InputError("the primitives cannot make a tree of the type that is wanted");
  }
  const double leaf_chance = random.chance(0.5) ? 0 : 0.4;
  const int drawn = least_depth + random.below(std::max(most_depth - least_depth, 0) + 1);
  for (int levels = std::min(drawn, limits.depth);; --levels) {
    Tree tree;
    grow(random, primitives, primitives.result_type(), levels, leaf_chance, tree);
    if (tree.size() == 1 || fits(tree, limits)) return tree;
    if (levels < -attempts) throw InputError("the limits are too small for a well-typed tree");
  }
}

void SubtreeCrossover::operator()(Random& random, Tree& a, Tree& b) const {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const std::size_t in_a = crossover_point(random, a, {}).value_or(0);
    const std::optional<std::size_t> in_b = crossover_point(random, b, Type{a[in_a].type});
    if (!in_b) continue;
    Tree new_a = grafted(a, in_a, subtree(b, *in_b));
    Tree new_b = grafted(b, *in_b, subtree(a, in_a));
    if (fits(new_a, limits) && fits(new_b, limits)) {
      a = std::move(new_a);
      b = std::move(new_b);
      return;
    }
  }
}

void SubtreeMutation::operator()(Random& random, Tree& tree) const {
  change_within(limits, tree, [&] {
    const std::size_t root = random.below(tree.size());
    if (primitives.producers(tree[root].type).empty()) return tree;
    Tree branch;
    append_small_tree(random, primitives, tree[root].type, branch);
    return grafted(tree, root, branch);
  });
}

void PointMutation::operator()(Random& random, Tree& tree) const {
  Node& node = random.pick(tree);
  const auto is_alternative = [&](Node other) {
    return other.arity == node.arity && other.type == node.type && other != node &&
           primitives.argument_types(other) == primitives.argument_types(node);
  };
  if (!is_function(node)) {
    if (primitives.producers(node.type).has_leaves())
      node = random_leaf(random, primitives, node.type);
  } else if (const auto other = random_position(random, primitives.functions(), is_alternative)) {
    node = primitives.functions()[*other];
  }
}

void ConstantMutation::operator()(Random& random, Tree& tree) const {
  const auto at = random_position(random, tree, is_numeric_constant);
  if (!at) return;
  float& value = tree[*at].value;
  // The floor lets a constant leave zero and change its sign.
  value = three_digits(random.normal(value, deviation * std::max(std::abs(value), 0.05F)));
}

void HoistMutation::operator()(Random& random, Tree& tree) const {
  const auto function = random_position(random, tree, is_function);
  if (!function) return;
  std::vector<std::size_t> roots = argument_roots(tree, *function);
  std::erase_if(roots, [&](std::size_t root) { return tree[root].type != tree[*function].type; });
  if (!roots.empty()) tree = grafted(tree, *function, subtree(tree, random.pick(roots)));
}

void InsertMutation::operator()(Random& random, Tree& tree) const {
  const std::vector<Node>& functions = primitives.functions();
  if (functions.empty()) return;
  const auto is_sum = [](Node node) { return node.op == Op::add || node.op == Op::subtract; };
  change_within(limits, tree, [&] {
    const auto sum = random.chance(0.7) ? random_position(random, functions, is_sum) : std::nullopt;
    const Node function = sum ? functions[*sum] : random.pick(functions);
    const std::array<Type, 3> arguments = primitives.argument_types(function);
    const auto kept_as = std::ranges::find(arguments, Type{function.type}) - arguments.begin();
    const auto place =
        random_position(random, tree, [&](Node node) { return node.type == function.type; });
    if (!place || kept_as >= function.arity ||
        std::ranges::count(primitives.producers(function.type).functions, function) == 0)
      return tree;
    std::size_t root = *place;
    if (sum && tree.back().type == Type::number && random.chance(0.7)) {
      // Any term of the outermost sum will do, and going down to one keeps a long sum shallow.
      for (root = tree.size() - 1; is_sum(tree[root]) && random.chance(0.7);) {
        root = random.below(2) == 0 ? subtree_start(tree, root - 1) - 1 : root - 1;
      }
    }
    const auto kept = subtree(tree, root);
    Tree branch;
    branch.reserve(kept.size() + 16);
    for (int i = 0; i < function.arity; ++i) {
      if (i == kept_as) {
        branch.insert(branch.end(), kept.begin(), kept.end());
      } else {
        append_term(random, primitives, arguments[i], branch);
      }
    }
    branch.push_back(function);
    return grafted(tree, root, branch);
  });
}

Breeding<Tree> tree_breeding(const PrimitiveSet& primitives, TreeLimits limits) {
  std::string names;
  for (const std::string& variable : primitives.variables()) names += variable + ' ';
  for (const Node function : primitives.functions()) names += primitives.name(function) + ' ';
  const auto& constants = primitives.constants();
  names += constants ? fmt::format("[{}, {}]", constants->low, constants->high) : "(no constants)";
  if (primitives.is_typed()) names += ", typed";
  return {
      .select = Tournament{5},
      .variations = {{0.5, SubtreeCrossover{limits}},
                     {0.1, SubtreeMutation{primitives, limits}},
                     {0.1, PointMutation{primitives}},
                     {0.1, HoistMutation{}},
                     {0.35, InsertMutation{primitives, limits}},
                     {0.3, ConstantMutation{}}},
      .elites = 2,
      .settings = {{"tree primitives", names},
                   {"tree limits", fmt::format("{} nodes, depth {}", limits.nodes, limits.depth)}}};
}

}  // namespace evocard::gp
