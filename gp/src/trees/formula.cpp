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
enum class Binding { disjunction, conjunction, comparison, sum, product, sign, atom };

Binding binding(Op op) {
  switch (op) {
    case Op::greater: return Binding::comparison;
    case Op::add:
    case Op::subtract: return Binding::sum;
    case Op::multiply:
    case Op::divide: return Binding::product;
    case Op::logical_or: return Binding::disjunction;
    case Op::logical_and: return Binding::conjunction;
    case Op::negate:
    case Op::logical_not: return Binding::sign;
    case Op::constant:
    case Op::variable:
    case Op::custom:
    case Op::min:
    case Op::max:
    case Op::abs:
    case Op::square:
    case Op::sqrt:
    case Op::log:
    case Op::exp:
    case Op::if_else: break;
  }
  return Binding::atom;
}

std::string type_in_words(Type type) {
  if (type == Type::number) return "a number";
  if (type == Type::boolean) return "a boolean";
  return fmt::format("a value of custom type {}",
                     static_cast<int>(type) - static_cast<int>(custom_type(0)));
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
    return (tree[root].op == Op::negate ? "-" : text) +
           argument(0, inner(0) <= outer || tree[roots[0]].op == Op::constant);
  }
  if (outer != Binding::atom) {
    const bool chains_comparisons = outer == Binding::comparison && inner(0) == outer;
    return fmt::format("{} {} {}", argument(0, inner(0) < outer || chains_comparisons), text,
                       argument(1, inner(1) <= outer));
  }
  for (std::size_t i = 0; i < roots.size(); ++i) text += (i == 0 ? "(" : ", ") + argument(i, false);
  return roots.empty() ? text : text + ')';
}

bool ends_name(unsigned char mark) { return std::isalnum(mark) == 0 && mark != '_'; }

std::string_view name_at(std::string_view text) {
  return {text.begin(), std::ranges::find_if(text, ends_name)};
}

/// The text in the quotes of `("text")` at the start of `rest`, which then moves past the bracket.
/// Word processors curl quotes, and the text may hold an apostrophe.
std::optional<std::string> take_quoted(std::string_view& rest) {
  static constexpr std::array<std::string_view, 6> quotes{"\"", "'", "“", "”", "‘", "’"};
  const auto take = [](std::string_view& text, std::span<const std::string_view> marks) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const auto mark = std::ranges::find_if(marks, [&](auto one) { return text.starts_with(one); });
    if (mark != marks.end()) text.remove_prefix(mark->size());
    return mark != marks.end();
  };
  std::string_view inside = rest;
  if (!take(inside, std::array{std::string_view("(")}) || !take(inside, quotes)) return {};
  constexpr std::size_t longest = 200;
  for (std::size_t length = 0; length < std::min(inside.size(), longest); ++length) {
    std::string_view after = inside.substr(length);
    if (!take(after, quotes) || !take(after, std::array{std::string_view(")")})) continue;
    rest = after;
    std::string text(trim(inside.substr(0, length)));
    std::erase(text, '"');
    return text;
  }
  return {};
}

/// Recursive descent; each rule appends its subtree.
class FormulaParser {
 public:
  FormulaParser(const PrimitiveSet& primitives, std::string_view text)
      : primitives_(primitives), text_(text) {}

  Tree parse() {
    disjunction();
    if (peek() != '\0' || at_ < text_.size()) fail_expecting("an operator");
    if (!fits(tree_, largest_tree)) fail_too_deep();
    require_type(types_.back(), primitives_.result_type(), "the formula");
    return tree_;
  }

 private:
  void disjunction() {
    for (conjunction(); accept("||") || accept_word("or"); emit_built_in(Op::logical_or))
      conjunction();
  }

  void conjunction() {
    for (negation(); accept("&&") || accept_word("and"); emit_built_in(Op::logical_and)) negation();
  }

  /// As in Python, the word `not` holds a whole comparison. A primitive may have that name.
  void negation() {
    int negations = 0;
    while (same_word(next_word(), "not") && !primitives_.find("not") && accept_word("not"))
      ++negations;
    comparison();
    for (; negations > 0; --negations) emit_built_in(Op::logical_not);
  }

  void comparison() {
    const auto left = std::ssize(tree_);
    sum();
    const auto right = std::ssize(tree_);
    const bool less = accept('<');
    if (!less && !accept('>')) return;
    sum();
    if (less) std::rotate(tree_.begin() + left, tree_.begin() + right, tree_.end());
    emit_built_in(Op::greater);
  }

  void sum() {
    product();
    while (peek() == '+' || peek() == '-') {
      const Op op = text_[at_++] == '+' ? Op::add : Op::subtract;
      product();
      emit_built_in(op);
    }
  }

  void product() {
    factor();
    while (peek() == '*' || peek() == '/') {
      const Op op = text_[at_++] == '*' ? Op::multiply : Op::divide;
      factor();
      emit_built_in(op);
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
        emit_built_in(Op::negate);
      }
    } else if (accept('!')) {
      factor();
      emit_built_in(Op::logical_not);
    } else if (accept('+')) {
      factor();
    } else {
      atom();
      if (accept('^')) {
        if (!at_number() || number() != 2) fail("the only power is ^2");
        emit_built_in(Op::square);
      }
    }
    --nesting_;
  }

  void atom() {
    if (at_number()) return emit(constant_node(number()));
    if (accept('(')) {
      disjunction();
      if (!accept(')')) fail_expecting("')'");
      return;
    }
    const Node node = primitive();
    for (int i = 0; i <= node.arity && node.arity > 0; ++i) {
      const char mark = i == 0 ? '(' : i == node.arity ? ')' : ',';
      if (!accept(mark)) {
        fail_expecting(fmt::format("'{}' ({} takes {})", mark, primitives_.name(node), node.arity));
      }
      if (i < node.arity) disjunction();
    }
    emit(node.op == Op::if_else ? primitives_.built_in(node.op, types_.back()) : node);
  }

  static bool same_word(std::string_view typed, std::string_view word) {
    return typed.size() == word.size() && lower_case(typed) == word;
  }

  std::string_view next_word() {
    peek();
    return name_at(text_.substr(at_));
  }

  Node primitive() {
    std::string name(next_word());
    if (name.empty()) fail_expecting("a number, a name or '('");
    std::string_view rest = text_.substr(at_ + name.size());
    if (const auto quoted = take_quoted(rest)) name += "(\"" + *quoted + "\")";
    std::optional<Node> node = primitives_.find(name);
    if (!node && primitives_.is_typed() && (same_word(name, "true") || same_word(name, "false"))) {
      node = {.type = Type::boolean, .value = same_word(name, "true") ? 1.0F : 0.0F};
    }
    if (!node) {
      std::vector<std::string> names = primitives_.names();
      std::erase_if(names, [&](const std::string& known) { return ends_name(known.front()); });
      const auto is_its_quoted_form = [stem = lower_case(name) + "(\""](const std::string& known) {
        return known.starts_with(stem);
      };
      if (const auto form = std::ranges::find_if(names, is_its_quoted_form); form != names.end())
        fail(fmt::format("'{}' takes a name in quotes, as in {}", name, *form));
      fail(fmt::format("unknown name '{}'{}", excerpt(name), did_you_mean(name, names)));
    }
    at_ = text_.size() - rest.size();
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

  bool accept(std::string_view marks) {
    if (peek() != marks.front() || !text_.substr(at_).starts_with(marks)) return false;
    at_ += marks.size();
    return true;
  }

  bool accept_word(std::string_view word) {
    if (!same_word(next_word(), word)) return false;
    at_ += word.size();
    return true;
  }

  void require_type(Type found, Type wanted, std::string_view what) const {
    if (found == wanted) return;
    fail(
        fmt::format("{} must be {}, but is {}", what, type_in_words(wanted), type_in_words(found)));
  }

  void emit_built_in(Op op) { emit(primitives_.built_in(op)); }

  void emit(Node node) {
    const std::array<Type, 3> wanted = primitives_.argument_types(node);
    for (int i = node.arity; i-- > 0; types_.pop_back()) {
      if (types_.back() == wanted[i]) continue;
      require_type(types_.back(), wanted[i],
                   fmt::format("argument {} of '{}'", i + 1, primitives_.name(node)));
    }
    types_.push_back(Type{node.type});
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
  std::vector<Type> types_;  ///< Of the subtrees that wait to be arguments.
};

}  // namespace

std::string to_formula(const PrimitiveSet& primitives, const Tree& tree) {
  return tree.empty() ? "" : subtree_formula(primitives, tree, tree.size() - 1);
}

std::vector<std::string> quoted_texts(std::string_view formula, std::string_view name) {
  std::vector<std::string> texts;
  while (!formula.empty()) {
    const std::string_view word = name_at(formula);
    formula.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (word.empty()) continue;
    const std::optional<std::string> text = take_quoted(formula);
    if (text && lower_case(word) == name) texts.push_back(*text);
  }
  return texts;
}

Tree parse_formula(const PrimitiveSet& primitives, std::string_view formula) {
  return FormulaParser(primitives, formula).parse();
}

}  // namespace evocard::gp
