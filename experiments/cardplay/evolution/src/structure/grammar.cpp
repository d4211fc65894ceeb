#include "structure/grammar.hpp"

#include <algorithm>

// Each draw is a statement of its own, since the order in which arguments are evaluated is not
// fixed.
namespace evocard::cardplay {

using agents::Aggregate;
using gp::applied;
using gp::Op;
using gp::Tree;

const Vocabulary::Leaves& Grammar::leaves(Scope scope) const {
  return scope ? words_.in_zone[static_cast<std::size_t>(*scope)] : words_.position;
}

bool Grammar::sees_cards() const {
  return !words_.card_names.empty() || std::ranges::any_of(words_.in_zone, [](const auto& zone) {
    return !zone.numbers.empty() || !zone.conditions.empty();
  });
}

Tree Grammar::threshold(Scope scope) {
  static constexpr std::array<float, 12> steps{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20};
  constexpr std::size_t for_a_card = 7;
  return {gp::constant_node(steps[random_.below(scope ? for_a_card : steps.size())])};
}

Tree Grammar::leaf(Scope scope) {
  if (scope && random_.chance(0.15)) scope.reset();
  const std::vector<gp::Node>& numbers = leaves(scope).numbers;
  if (!scope && sees_cards() && (numbers.empty() || random_.chance(0.2))) return aggregate(0);
  return {numbers.empty() ? gp::constant_node(1) : random_.pick(numbers)};
}

Tree Grammar::aggregate(int depth) {
  if (!sees_cards()) return number(std::nullopt, depth);
  const agents::Zone zone = random_.pick(agents::all_zones);
  const Vocabulary::Leaves& own = leaves(zone);
  const double kind = random_.uniform();
  if (kind < 0.3 || own.numbers.empty())
    return aggregate_of(Aggregate::count, zone, condition(zone, depth));
  const Tree body = depth == 0 ? Tree{random_.pick(own.numbers)} : number(zone, depth);
  return aggregate_of(kind < 0.8 ? Aggregate::sum : Aggregate::highest, zone, body);
}

Tree Grammar::condition(Scope scope, int depth) {
  const Vocabulary::Leaves& own = leaves(scope);
  if (depth > 1 && random_.chance(0.3)) {
    const Tree first = condition(scope, depth - 1);
    return applied(Op::logical_and, {first, condition(scope, 0)});
  }
  const bool has_only_names = own.numbers.empty() && own.conditions.empty();
  if (scope && !words_.card_names.empty() && (has_only_names || random_.chance(0.02)))
    return {random_.pick(words_.card_names).first};
  if (!own.conditions.empty() && (own.numbers.empty() || random_.chance(scope ? 0.55 : 0.1))) {
    const Tree word{random_.pick(own.conditions)};
    return depth > 0 && random_.chance(0.15) ? applied(Op::logical_not, {word}) : word;
  }
  if (own.numbers.empty()) return {gp::constant_node(1)};
  const Tree left = depth > 0 ? leaf(scope) : Tree{random_.pick(own.numbers)};
  const Tree right = depth > 0 && random_.chance(0.5) ? leaf(scope) : threshold(scope);
  return applied(Op::greater,
                 random_.chance(0.5) ? std::vector{left, right} : std::vector{right, left});
}

Tree Grammar::reshaped(const Tree& number, Scope scope) {
  switch (random_.below(6)) {
    case 0:
    case 1: return applied(Op::sqrt, {number});
    case 2: return applied(Op::square, {number});
    case 3: return applied(Op::log, {number});
    case 4: return applied(Op::min, {number, threshold(scope)});
    default: return applied(Op::max, {number, threshold(scope)});
  }
}

Tree Grammar::extended(const Tree& number, Scope scope, int depth) {
  const double kind = random_.uniform();
  if (kind < 0.25) return reshaped(number, scope);
  if (kind < 0.45) return applied(Op::multiply, {number, condition(scope, depth + 1)});
  const Tree other = this->number(scope, depth);
  if (kind < 0.67) return applied(Op::multiply, {number, other});
  if (kind < 0.79) return applied(Op::min, {number, other});
  if (kind < 0.84) return applied(Op::max, {number, other});
  if (kind < 0.92) return applied(Op::divide, {number, other});
  const Tree both = applied(random_.chance(0.5) ? Op::add : Op::subtract, {number, other});
  return reshaped(both, scope);
}

Tree Grammar::number(Scope scope, int depth) {
  if (depth == 0) return leaf(scope);
  const Tree inner = number(scope, random_.below(depth));
  return extended(inner, scope, 0);
}

}  // namespace evocard::cardplay
