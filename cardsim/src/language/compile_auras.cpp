// What holds while a card is in play.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {
namespace {

/// Whether an aura made of these parts can change while the minions and weapons stay the same.
bool is_restless(std::span<const Value> values, std::span<const Test> tests) {
  const auto value_varies = [](const Value& node) {
    using enum Value::Op;
    return node.op > count && node.op != weapon && node.op != spell_damage;
  };
  const auto test_varies = [](const Test& test) {
    using enum Test::Kind;
    return test.kind == trait ? test.argument < keyword_count
                              : test.kind != anchor && test.kind != adjacent && test.kind != card;
  };
  return std::ranges::any_of(values, value_varies) || std::ranges::any_of(tests, test_varies);
}

Trait aura_kind(const Effect& effect, int line) {
  if (effect.duration == Duration::lasting) {
    switch (effect.op) {
      case Op::give: return Trait::keyword_aura;
      case Op::buff:
      case Op::buff_weapon: return Trait::stat_aura;
      case Op::set_attack: return Trait::attack_aura;
      case Op::change_cost:
      case Op::set_cost: return Trait::cost_aura;
      default: break;
    }
  }
  throw CardError(line,
                  "an aura can only buff, give, set_attack, buff_weapon, change_cost or set_cost, "
                  "with no duration");
}

/// Whether the aura is a fixed buff for its own minion, and holds just while that is damaged.
bool is_enrage(const Ability& aura, const Effect& effect, const Program& program) {
  const Value& condition = program.values[aura.condition];
  const std::span<const Test> tests = slice(program.tests, condition.who.tests);
  return effect.op == Op::buff && program.values[effect.first].op == Value::Op::constant &&
         effect.who.anchor == Anchor::self && effect.who.tests.count == 0 &&
         condition.op == Value::Op::count && condition.who.anchor == Anchor::self &&
         tests.size() == 1 && tests[0].kind == Test::Kind::damaged && !tests[0].negated;
}

}  // namespace

void Compiler::add_aura(const Clause& clause, std::vector<Ability>& abilities, Rules& rules) {
  if (rules.type != CardType::minion && rules.type != CardType::weapon &&
      rules.type != CardType::enchantment)
    throw CardError(clause.line, "this type of card is never in play for 'aura'");
  std::size_t values_seen = program_.values.size();
  std::size_t tests_seen = program_.tests.size();
  const int uses_before = uses_of_chance_;
  scope_.is_aura = true;
  Ability aura;
  looks_at_hidden_cards_ = {};
  aura.condition = certain_value(clause.condition);
  const std::array looks_of_condition = looks_at_hidden_cards_;
  bool restless = false;
  for (const Statement& statement : clause.effects) {
    aura.for_enemy = statement.word == "enemy";
    looks_at_hidden_cards_ = looks_of_condition;
    const Effect part = effect(aura.for_enemy ? statement.body[0] : statement);
    aura.event = aura_kind(part, statement.line);
    if (uses_of_chance_ != uses_before || clause.from_deck ||
        (aura.for_enemy && aura.event != Trait::cost_aura)) {
      throw CardError(
          statement.line,
          "an aura cannot be random or work from the deck, and 'enemy' goes only before a cost");
    }
    if (part.op == Op::buff_weapon && part.second != zero)
      throw CardError(statement.line, "an aura cannot change Durability");
    if (aura.event == Trait::cost_aura && looks_at_hidden_cards_[aura.for_enemy ? 0 : 1] > 0) {
      throw CardError(statement.line,
                      "a cost cannot depend on cards that are hidden from the player who pays it");
    }
    aura.is_enrage = is_enrage(aura, part, program_);
    aura.effects = add_block({part});
    abilities.push_back(aura);
    restless |= is_restless(
        std::span(program_.values).subspan(std::exchange(values_seen, program_.values.size())),
        std::span(program_.tests).subspan(std::exchange(tests_seen, program_.tests.size())));
    if (aura.event == Trait::cost_aura) continue;

    const Value& extra_health = program_.values[part.second];
    program_.auras_lower_health |=
        extra_health.op != Value::Op::constant || extra_health.number < 0;
    if (aura.event == Trait::attack_aura || restless) rules.traits |= bit(Trait::dynamic_aura);
    if (part.op == Op::buff && part.keywords != 0) {
      abilities.push_back(aura);
      abilities.back().event = Trait::keyword_aura;
    }
  }
}

}  // namespace evocard::cardsim::language
