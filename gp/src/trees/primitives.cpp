#include <algorithm>
#include <array>
#include <cctype>
#include <limits>

#include <fmt/core.h>

#include "evocard/gp/tree.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::gp {
namespace {

struct BuiltIn {
  Op op;
  std::uint8_t arity;
  std::string_view name;
};

constexpr std::array<BuiltIn, 14> built_ins{{
    {Op::add, 2, "+"},
    {Op::subtract, 2, "-"},
    {Op::multiply, 2, "*"},
    {Op::divide, 2, "/"},
    {Op::min, 2, "min"},
    {Op::max, 2, "max"},
    {Op::greater, 2, ">"},
    {Op::negate, 1, "neg"},
    {Op::abs, 1, "abs"},
    {Op::square, 1, "square"},
    {Op::sqrt, 1, "sqrt"},
    {Op::log, 1, "log"},
    {Op::exp, 1, "exp"},
    {Op::if_else, 3, "if"},
}};

const BuiltIn& describe(Op op) {
  const auto* const found = std::ranges::find(built_ins, op, &BuiltIn::op);
  if (found == built_ins.end()) throw InputError("a tree has a function that is not built in");
  return *found;
}

bool same_name(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

bool is_identifier(std::string_view name) {
  const auto allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return !name.empty() && std::ranges::all_of(name, allowed) && std::isdigit(name.front()) == 0;
}

}  // namespace

Node constant_node(float value) { return {.value = value}; }

Node variable_node(std::size_t index) {
  return {.op = Op::variable, .index = static_cast<std::uint16_t>(index)};
}

Node function_node(Op built_in) { return {.op = built_in, .arity = describe(built_in).arity}; }

PrimitiveSet::PrimitiveSet(std::vector<std::string> variables, const std::vector<Op>& functions,
                           std::optional<Interval> constants)
    : constants_(constants) {
  if (variables.empty() || variables.size() > std::numeric_limits<std::uint16_t>::max()) {
    throw InputError("a primitive set needs from 1 to 65535 variables");
  }
  for (std::string& variable : variables) {
    check_new_name(variable);
    variables_.push_back(std::move(variable));
  }
  for (const Op op : functions) functions_.push_back(function_node(op));
}

PrimitiveSet& PrimitiveSet::add_custom(Custom custom) {
  check_new_name(custom.name);
  customs_.push_back(std::move(custom));
  functions_.push_back({Op::custom, static_cast<std::uint8_t>(customs_.back().arity),
                        static_cast<std::uint16_t>(customs_.size() - 1)});
  return *this;
}

void PrimitiveSet::check_new_name(const std::string& name) const {
  if (!is_identifier(name)) {
    throw InputError("'{}' cannot name a primitive: use letters, digits and _", excerpt(name));
  }
  if (find(name)) throw InputError("two primitives are called '{}'", excerpt(name));
}

std::optional<Node> PrimitiveSet::find(std::string_view name) const {
  for (std::size_t index = 0; index < variables_.size(); ++index) {
    if (same_name(name, variables_[index])) return variable_node(index);
  }
  for (const BuiltIn& function : built_ins) {
    if (same_name(name, function.name)) return function_node(function.op);
  }
  for (const Node function : functions_) {
    if (same_name(name, this->name(function))) return function;
  }
  return std::nullopt;
}

std::string PrimitiveSet::name(Node node) const {
  switch (node.op) {
    case Op::constant: return fmt::format("{}", node.value);
    case Op::variable: return variables_.at(node.index);
    case Op::custom: return customs_.at(node.index).name;
    default: return std::string(describe(node.op).name);
  }
}

std::vector<std::string> PrimitiveSet::names() const {
  std::vector<std::string> all = variables_;
  for (const BuiltIn& function : built_ins) all.emplace_back(function.name);
  for (const Custom& custom : customs_) all.push_back(custom.name);
  return all;
}

void PrimitiveSet::apply(Node custom, float* values, std::size_t rows) const {
  customs_.at(custom.index).apply(values, rows);
}

}  // namespace evocard::gp
