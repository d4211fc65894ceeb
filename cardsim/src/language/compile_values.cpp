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

ValueId Compiler::value_for_moves(const std::optional<Expr>& expr) {
  looks_at_hidden_cards_ = {};
  const ValueId id = certain_value(expr);
  if (expr && looks_at_hidden_cards_[1] > 0) {
    throw CardError(expr->line,
                    "a cost, a target or 'needs' cannot depend on which cards the enemy's hand or "
                    "deck holds, since those are hidden; ask with 'if' among the effects");
  }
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
    const Source cards = source(counted, all_types);
    if (cards.takes) throw CardError(expr.line, "what is counted is not taken");
    const bool is_hidden = cards.zone == Source::Zone::deck || cards.zone == Source::Zone::hand;
    if (is_hidden && cards.filter != CardFilter()) ++looks_at_hidden_cards_[cards.of_enemy ? 1 : 0];
    node.left = append(program_.sources, {cards}).first;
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
  using enum Value::Op;
  if (of_enemy && (word.op < armor || word.op > wins_joust))
    throw CardError(expr.line, "'{}' is no player's, so 'enemy' cannot stand before it", word.word);
  if (word.op == amount && !scope_.has_amount)
    throw CardError(expr.line, "only damage, healing and Overload events have an 'amount'");
  if (word.op == card_cost && scope_.that_card == 0)
    throw CardError(expr.line, "there is no card here for 'card_cost' to mean");
  if (word.op == duplicates) ++looks_at_hidden_cards_[of_enemy ? 1 : 0];
  Value node;
  node.op = word.op;
  node.of_enemy = of_enemy;
  if (word.signature == "S") node.who = selector(expr.parts[0].words());
  if (word.signature == "N")
    node.number =
        static_cast<int>(card_of_type(catalogue_.named(expr.parts[0]), bit(Tag::power), expr.line));
  if (word.signature == "VV") {
    node.left = value(expr.parts[0]);
    node.right = value(expr.parts[1]);
    const Value& low = program_.values[node.left];
    const Value& high = program_.values[node.right];
    if (low.op == constant && high.op == constant && low.number > high.number)
      throw CardError(expr.line, "'between' takes the lower number first");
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
