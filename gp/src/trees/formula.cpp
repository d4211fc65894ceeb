#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "trees/shape.hpp"

namespace evocard::gp {
namespace {

/// How tightly a node holds its arguments in a formula.
enum class Binding { comparison, sum, product, sign, atom };

Binding binding(Op op) {
  switch (op) {
    case Op::greater: return Binding::comparison;
    case Op::add:
    case Op::subtract: return Binding::sum;
    case Op::multiply:
    case Op::divide: return Binding::product;
    case Op::negate: return Binding::sign;
    default: return Binding::atom;
  }
}

std::string subtree_formula(const PrimitiveSet& primitives, const Tree& tree, std::size_t root) {
  const std::vector<std::size_t> roots = argument_roots(tree, root);
  const auto argument = [&](std::size_t i, bool bracketed) {
    const std::string text = subtree_formula(primitives, tree, roots[i]);
    return bracketed ? '(' + text + ')' : text;
  };
  const auto inner = [&](std::size_t i) { return binding(tree[roots[i]].op); };
  const Binding outer = binding(tree[root].op);
  std::string text = primitives.name(tree[root]);
  if (outer == Binding::sign) {
    // Without brackets, a minus before a constant would read back as part of it.
    return '-' + argument(0, inner(0) <= outer || tree[roots[0]].op == Op::constant);
  }
  if (outer != Binding::atom) {
    return fmt::format("{} {} {}", argument(0, inner(0) < outer || inner(0) == Binding::comparison),
                       text, argument(1, inner(1) <= outer));
  }
  for (std::size_t i = 0; i < roots.size(); ++i) text += (i == 0 ? "(" : ", ") + argument(i, false);
  return roots.empty() ? text : text + ')';
}

/// Recursive descent; each rule appends its subtree.
class FormulaParser {
 public:
  FormulaParser(const PrimitiveSet& primitives, std::string_view text)
      : primitives_(primitives), text_(text) {}

  Tree parse() {
    comparison();
    if (peek() != '\0' || at_ < text_.size()) fail_expecting("an operator");
    if (!fits(tree_, largest_tree)) fail_too_deep();
    return tree_;
  }

 private:
  void comparison() {
    const auto left = std::ssize(tree_);
    sum();
    const auto right = std::ssize(tree_);
    const bool less = accept('<');
    if (!less && !accept('>')) return;
    sum();
    if (less) std::rotate(tree_.begin() + left, tree_.begin() + right, tree_.end());
    emit(function_node(Op::greater));
  }

  void sum() {
    product();
    while (peek() == '+' || peek() == '-') {
      const Op op = text_[at_++] == '+' ? Op::add : Op::subtract;
      product();
      emit(function_node(op));
    }
  }

  void product() {
    factor();
    while (peek() == '*' || peek() == '/') {
      const Op op = text_[at_++] == '*' ? Op::multiply : Op::divide;
      factor();
      emit(function_node(op));
    }
  }

  void factor() {
    // A level of the tree costs at most a sign and a bracket.
    if (++nesting_ > 2 * largest_tree.depth) fail_too_deep();
    if (accept('-')) {
      const bool before_number = at_number();
      factor();
      if (before_number && tree_.back().op == Op::constant) {
        tree_.back().value = -tree_.back().value;
      } else {
        emit(function_node(Op::negate));
      }
    } else if (accept('+')) {
      factor();
    } else {
      atom();
      if (accept('^')) {
        if (!at_number() || number() != 2) fail("the only power is ^2");
        emit(function_node(Op::square));
      }
    }
    --nesting_;
  }

  void atom() {
    if (at_number()) return emit(constant_node(number()));
    if (accept('(')) {
      comparison();
      if (!accept(')')) fail_expecting("')'");
      return;
    }
    const Node node = primitive();
    for (int i = 0; i <= node.arity && node.arity > 0; ++i) {
      const char mark = i == 0 ? '(' : i == node.arity ? ')' : ',';
      if (!accept(mark)) {
        fail_expecting(fmt::format("'{}' ({} takes {})", mark, primitives_.name(node), node.arity));
      }
      if (i < node.arity) comparison();
    }
    emit(node);
  }

  Node primitive() {
    const std::string_view rest = text_.substr(at_);
    const auto ends_name = [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; };
    const std::string_view name(rest.begin(), std::ranges::find_if(rest, ends_name));
    if (name.empty()) fail_expecting("a number, a name or '('");
    const std::optional<Node> node = primitives_.find(name);
    if (!node) {
      std::vector<std::string> names = primitives_.names();
      std::erase_if(names, [&](const std::string& known) { return ends_name(known.front()); });
      fail(fmt::format("unknown name '{}'{}", excerpt(name), did_you_mean(name, names)));
    }
    at_ += name.size();
    return *node;
  }

  float number() {
    float value = 0;
    const char* const first = text_.data() + at_;
    const auto [stop, error] = std::from_chars(first, text_.data() + text_.size(), value);
    if (error == std::errc::invalid_argument) fail_expecting("a number");
    if (error != std::errc() || value > largest_value) fail("the number is out of range");
    at_ += stop - first;
    return value;
  }

  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  bool at_number() { return (peek() >= '0' && peek() <= '9') || peek() == '.'; }

  bool accept(char mark) {
    if (peek() != mark) return false;
    ++at_;
    return true;
  }

  void emit(Node node) {
    if (std::ssize(tree_) == largest_tree.nodes) {
      fail(fmt::format("more than the limit of {} nodes", largest_tree.nodes));
    }
    tree_.push_back(node);
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError("formula, at character {}: {}", at_ + 1, cause);
  }

  [[noreturn]] void fail_expecting(std::string_view wanted) const {
    if (at_ == text_.size()) fail(fmt::format("expected {}, but the formula ends", wanted));
    fail(fmt::format("expected {}, but found '{}'", wanted, excerpt(text_.substr(at_))));
  }

  [[noreturn]] void fail_too_deep() const {
    fail(fmt::format("nested deeper than the limit of {}", largest_tree.depth));
  }

  const PrimitiveSet& primitives_;
  std::string_view text_;
  std::size_t at_ = 0;
  int nesting_ = 0;
  Tree tree_;
};

}  // namespace

std::string to_formula(const PrimitiveSet& primitives, const Tree& tree) {
  return tree.empty() ? "" : subtree_formula(primitives, tree, tree.size() - 1);
}

Tree parse_formula(const PrimitiveSet& primitives, std::string_view formula) {
  return FormulaParser(primitives, formula).parse();
}

}  // namespace evocard::gp
