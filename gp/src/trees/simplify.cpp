#include <algorithm>
#include <optional>

#include "evocard/gp/tree.hpp"

// Every rule keeps the value exactly, but for the sign of a zero. So none regroups a sum.
namespace evocard::gp {
namespace {

bool is_constant(const Tree& tree) { return tree.back().op == Op::constant; }
bool is_constant(const Tree& tree, float value) {
  return is_constant(tree) && tree.back().value == value;
}

bool is_never_negative(const Tree& tree) {
  const Op op = tree.back().op;
  return op == Op::abs || op == Op::square || op == Op::sqrt || op == Op::exp || op == Op::greater;
}

/// The opposite of `-x`, `-2` or `-2 * x`, which read better after the other sign.
std::optional<Tree> without_minus(Tree tree) {
  if (tree.back().op == Op::negate) {
    tree.pop_back();
    return tree;
  }
  const bool leads_with_constant = tree.size() == 1 || (tree.back().op == Op::multiply &&
                                                        subtree_start(tree, tree.size() - 2) == 1);
  if (!leads_with_constant || tree.front().value >= 0) return std::nullopt;
  tree.front().value = -tree.front().value;
  return tree;
}

std::optional<Tree> simpler_unary(Op op, const Tree& a) {
  if (op == Op::negate) return without_minus(a);
  if (op == Op::abs && is_never_negative(a)) return a;
  const bool ignores_sign = op == Op::abs || op == Op::square || op == Op::sqrt || op == Op::log;
  if (ignores_sign && (a.back().op == Op::negate || a.back().op == Op::abs)) {
    return applied(op, {Tree(a.begin(), a.end() - 1)});
  }
  return std::nullopt;
}

std::optional<Tree> simpler_binary(Node function, const Tree& a, const Tree& b) {
  const Op op = function.op;
  switch (op) {
    case Op::add:
    case Op::subtract:
      if (is_constant(b, 0)) return a;
      if (is_constant(a, 0)) return op == Op::add ? b : applied(Op::negate, {b});
      if (op == Op::subtract && a == b) return Tree{constant_node(0)};
      if (const auto opposite = without_minus(b)) {
        return applied(op == Op::add ? Op::subtract : Op::add, {a, *opposite});
      }
      break;
    case Op::multiply:
      if (is_constant(b)) return applied(op, {b, a});
      if (is_constant(a, 0)) return a;
      if (is_constant(a, 1)) return b;
      if (is_constant(a, -1)) return applied(Op::negate, {b});
      if (a == b) return applied(Op::square, {a});
      break;
    case Op::divide:
      if (is_constant(b, 1)) return a;
      if (a == b || is_constant(b, 0)) return Tree{constant_node(1)};
      break;
    case Op::min:
    case Op::max:
      if (a == b) return a;
      break;
    case Op::greater:
      if (a == b) return Tree{{.type = function.type, .value = 0}};
      break;
    case Op::constant:
    case Op::variable:
    case Op::custom:
    case Op::negate:
    case Op::abs:
    case Op::square:
    case Op::sqrt:
    case Op::log:
    case Op::exp:
    case Op::if_else:
    case Op::logical_and:
    case Op::logical_or:
    case Op::logical_not: break;
  }
  return std::nullopt;
}

/// One step on a function whose arguments are already simple.
std::optional<Tree> simpler(const PrimitiveSet& primitives, Node function,
                            std::span<const Tree> arguments) {
  if (function.arity == 0) return std::nullopt;
  // A formula has no constants of a custom type, nor booleans other than 0 and 1.
  if (function.op == Op::custom && function.type != Type::number) return std::nullopt;
  if (std::ranges::all_of(arguments, [](const Tree& tree) { return is_constant(tree); })) {
    const std::vector<float> unread(primitives.variables().size());
    return Tree{{.type = function.type,
                 .value = evaluate(primitives, applied(function, arguments), unread)}};
  }
  if (function.arity == 1) return simpler_unary(function.op, arguments[0]);
  if (function.arity == 2) return simpler_binary(function, arguments[0], arguments[1]);
  if (function.op != Op::if_else) return std::nullopt;
  if (is_constant(arguments[0])) return arguments[arguments[0].back().value > 0 ? 1 : 2];
  if (arguments[1] == arguments[2]) return arguments[1];
  return std::nullopt;
}

Tree simplify_once(const PrimitiveSet& primitives, const Tree& tree) {
  std::vector<Tree> waiting;
  for (const Node node : tree) {
    const auto arguments = std::span(waiting).last(node.arity);
    std::optional<Tree> shorter = simpler(primitives, node, arguments);
    Tree subtree = shorter ? std::move(*shorter) : applied(node, arguments);
    waiting.resize(waiting.size() - node.arity);
    waiting.push_back(std::move(subtree));
  }
  return waiting.empty() ? Tree{} : waiting.front();
}

}  // namespace

Tree simplify(const PrimitiveSet& primitives, const Tree& tree) {
  // Each rule removes a node or a minus sign, or moves a constant to the left, so this ends.
  Tree before;
  Tree after = tree;
  while (after != before) {
    before = std::move(after);
    after = simplify_once(primitives, before);
  }
  return after;
}

}  // namespace evocard::gp
