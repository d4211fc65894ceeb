// Statements and blocks.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {

Block Compiler::add_block(std::vector<Effect> block) {
  auto followers = static_cast<std::uint32_t>(block.size());
  for (Effect& each : block) each.followers = --followers;
  return append(program_.effects, block);
}

Block Compiler::effects(std::span<const Statement> statements) {
  const int unfinished = scope_.unfinished_blocks;
  std::vector<Effect> compiled;
  compiled.reserve(statements.size());
  for (const Statement& statement : statements) {
    const bool has_more_to_do = &statement != &statements.back() || statement.word == "repeat";
    scope_.unfinished_blocks = unfinished + (has_more_to_do ? 1 : 0);
    compiled.push_back(effect(statement));
  }
  scope_.unfinished_blocks = unfinished;
  return add_block(std::move(compiled));
}

Effect Compiler::control(const Statement& statement) {
  const Scope outer = scope_;
  Effect result;
  if (statement.word == "enemy") {
    scope_.may_ask = false;
    result.kind = effect::AsEnemy{effects(statement.body)};
  } else if (statement.word == "each") {
    const Selector who = selector(statement.arguments[0].words());
    scope_.it = kinds_in(selectable(who));
    scope_.may_ask = false;
    result.kind = effect::Each{who, effects(statement.body)};
  } else if (statement.word == "repeat") {
    result.kind = effect::Repeat{value(statement.arguments[0]), effects(statement.body)};
  } else {
    result.kind = effect::Branch{value(statement.arguments[0]), effects(statement.body),
                                 effects(statement.otherwise)};
  }
  scope_ = outer;
  return result;
}

Effect Compiler::effect(const Statement& statement) {
  const std::string& name = statement.word;
  if (name == "if" || name == "repeat" || name == "each" || name == "enemy")
    return control(statement);
  const EffectWord* const word = find_word(effect_words(), name);
  if (word == nullptr) {
    throw CardError(statement.line, "unknown effect '{}'{}", excerpt(name),
                    suggestion(effect_words(), name));
  }
  check_setting(*word, statement.line);
  if (!statement.body.empty() && !word->takes(Operand::Role::block))
    throw CardError(statement.line, "{} takes no block", name);
  Effect result{word->build(operands(*word, statement))};
  check_effect(result, statement.line);
  return result;
}

}  // namespace evocard::cardsim::language
