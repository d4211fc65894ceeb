// Amounts and conditions. A condition is an amount that holds when it is above zero.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {

ValueId Compiler::add_value(const Value& node) {
  program_.values.push_back(node);
  return static_cast<ValueId>(program_.values.size() - 1);
}

ValueId Compiler::certain_value(const std::optional<Expr>& expr) {
  if (!expr) return always;
  const int uses_before = uses_of_chance_;
  const ValueId id = value(*expr);
  if (uses_of_chance_ != uses_before)
    throw CardError(expr->line, "this is asked outside play, so it cannot be random");
  return id;
}

ValueId Compiler::value(const Expr& expr) {
  if (expr.kind == Expr::Kind::operation) return operation(expr);
  Value node;
  if (expr.kind == Expr::Kind::number) {
    if (std::abs(expr.number) > max_stat)
      throw CardError(expr.line, "an amount is at most {}", max_stat);
    node.number = expr.number;
    return expr.number == 0 ? zero : add_value(node);
  }

  const bool is_count = expr.is_word("count") && expr.parts.size() == 1;
  const Expr& counted = is_count ? expr.parts[0] : expr;
  const Words words = counted.words();
  const bool of_enemy = words.size() == 2 && words[0].is_word("enemy");
  if (const ValueWord* word = find_word(value_words(), words.back());
      word != nullptr && (words.size() == 1 || of_enemy)) {
    return named_value(*word, words.back(), of_enemy);
  }
  if (names_cards(words)) {
    const int uses_before = uses_of_chance_;
    node.op = Value::Op::count_cards;
    node.left = append(program_.sources, {source(counted)}).first;
    if (uses_of_chance_ != uses_before)
      throw CardError(expr.line, "what is counted cannot be random");
  } else {
    node.op = Value::Op::count;
    node.who = selector(words);
  }
  return add_value(node);
}

ValueId Compiler::named_value(const ValueWord& word, const Expr& expr, bool of_enemy) {
  if (expr.parts.size() != word.signature.size()) {
    throw CardError(expr.line, "'{}' takes {} arguments", word.word, word.signature.size());
  }
  Value node;
  node.op = word.op;
  node.of_enemy = of_enemy;
  if (word.signature == "S") node.who = selector(expr.parts[0].words());
  if (word.signature == "N") node.number = static_cast<int>(catalogue_.named(expr.parts[0]));
  if (word.signature == "VV") {
    node.left = value(expr.parts[0]);
    node.right = value(expr.parts[1]);
  }
  if (word.op == Value::Op::between || word.op == Value::Op::wins_joust) ++uses_of_chance_;
  return add_value(node);
}

ValueId Compiler::operation(const Expr& expr) {
  using enum Value::Op;
  const std::string& symbol = expr.text;
  if (symbol == "/") throw CardError(expr.line, "expected one amount, not a pair");
  Value node;
  node.left = expr.parts.size() == 2 ? value(expr.parts[0]) : zero;
  node.right = value(expr.parts.back());
  // "a > b" is "b < a", and "no a" is "a <= 0".
  if (symbol.starts_with('>') || symbol == "no") std::swap(node.left, node.right);
  static constexpr auto operators =
      std::to_array<std::pair<std::string_view, Value::Op>>({{"+", add},
                                                             {"-", subtract},
                                                             {"*", multiply},
                                                             {"<", less},
                                                             {">", less},
                                                             {"<=", less_or_equal},
                                                             {">=", less_or_equal},
                                                             {"no", less_or_equal},
                                                             {"=", equal},
                                                             {"and", both},
                                                             {"or", either}});
  node.op = std::ranges::find(operators, symbol, &decltype(operators)::value_type::first)->second;
  return add_value(node);
}

}  // namespace evocard::cardsim::language
