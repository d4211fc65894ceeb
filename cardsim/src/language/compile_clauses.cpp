// The clauses of a card: its ways of being played, and its cost.
#include <utility>

#include "language/compiler.hpp"
#include "language/effect_summary.hpp"

namespace evocard::cardsim::language {
namespace {

void check_paid_for(const Clause& clause, const Rules& rules, const Entry& entry) {
  if (clause.from_deck || clause.from_hand || rules.type == CardType::enchantment ||
      (rules.type == CardType::hero && !entry.is_hero_card))
    throw CardError(clause.line, "{} works only on a card or power that is paid for", clause.kind);
}

/// A Combo goes second, after the plain mode or an empty one.
void arrange_modes(std::vector<Mode>& modes, int options, int line, Rules& rules) {
  const auto combos = std::ranges::count(modes, true, &Mode::is_combo);
  const auto plain_modes = std::ssize(modes) - combos - options;
  if (options > 0 ? options != std::ssize(modes) || options < 2 || options > max_modes
                  : combos > 1 || plain_modes > 1) {
    throw CardError(
        line, "a card has 2 to {} options, or else one cast or battlecry and one combo at most",
        max_modes);
  }
  if (combos > 0 && plain_modes == 0) modes.emplace_back();
  if (combos > 0 && modes[0].is_combo) std::swap(modes[0], modes[1]);
  rules.choose_one = options > 0;
  rules.has_combo = combos > 0;
}

}  // namespace

void Compiler::classify_playability(Rules& rules) const {
  const std::span<const Mode> modes = slice(program_.modes, rules.modes);
  const Mode first = modes.empty() ? Mode() : modes[0];
  const auto is_like_first = [&](const Mode& mode) {
    return mode.needs == first.needs && mode.target.among == first.target.among &&
           mode.target.tests.count == 0 && mode.target.anchor == Anchor::anyone &&
           (mode.condition == always || !mode.target.among);
  };
  const bool is_minion = rules.type == CardType::minion;
  const bool is_never_used = rules.is(Tag::passive) || rules.is(Tag::unplayable);
  rules.playability = is_never_used ? Playability::never : Playability::in_general;
  if (rules.choose_one || rules.is(Tag::secret) || rules.is(Tag::quest) || is_never_used ||
      rules.discount != zero || !std::ranges::all_of(modes, is_like_first))
    return;
  const auto* const needed = std::get_if<value::OfPlayer>(&value_at(program_, first.needs).kind);
  const bool needs_room =
      needed != nullptr && needed->number == PlayerNumber::free_slots && !needed->of_enemy;
  if (!first.target.among && (first.needs == always || needs_room)) {
    rules.playability = is_minion || needs_room ? Playability::with_room : Playability::freely;
  } else if (first.needs == always &&
             (rules.type == CardType::spell || rules.type == CardType::power)) {
    rules.playability = Playability::on_plain_targets;
    rules.plain_targets = first.target.among;
  }
}

Mode Compiler::all_options(std::span<const Mode> options) {
  Mode all;
  std::vector<Effect> parts;
  parts.reserve(options.size());
  for (const Mode& option : options) {
    // Each option was compiled for its own kind of target, so the target must suit them all.
    if (option.target.among && !all.target.among) all.target = option.target;
    if (option.target.among) all.target.among &= option.target.among;
    parts.push_back({effect::Branch{option.condition, option.effects, {}}});
  }
  all.effects = add_block(parts);
  all.intent = options[0].intent;
  return all;
}

void Compiler::compile_clauses(std::span<const Clause> clauses, Rules& rules, const Scope& scope) {
  std::optional<Mode> bent_mode;
  std::vector<Mode> modes;
  std::vector<Ability> abilities;
  std::vector<Aura> auras;
  int options = 0;
  int discounts = 0;
  for (const Clause& clause : clauses) {
    if (clause.asks && clause.kind != "after")
      throw CardError(clause.line, "'asking' goes before 'after'");
    if (clause.is_bent_mode()) {
      const bool fits = clause.kind == "both"
                            ? rules.is(Tag::choose_one)
                            : rules.type == CardType::power && !rules.is(Tag::choose_one);
      if (!fits || bent_mode)
        throw CardError(clause.line,
                        "a card with options may have one 'both', and a power one 'aimed'");
      bent_mode = mode(clause, rules.type);
      continue;
    }
    if (clause.is_mode()) {
      if (rules.is(Tag::passive)) throw CardError(clause.line, "a passive power is never used");
      modes.push_back(mode(clause, rules.type));
      options += clause.kind == "option" ? 1 : 0;
      continue;
    }
    if (clause.target || clause.needs)
      throw CardError(clause.line, "only a card's play has 'on' and 'needs'");
    if (clause.kind == "costs_less") {
      add_discount(clause, discounts, rules);
      continue;
    }
    if (clause.kind == "costs") {
      add_price(clause, rules);
      continue;
    }
    scope_ = scope;
    if (clause.kind == "aura") {
      add_aura(clause, auras, rules);
    } else {
      abilities.push_back(trigger(clause, rules));
    }
  }
  if (const TraitSet lent = rules.traits & keyword_traits;
      lent != 0 && rules.type == CardType::weapon) {
    Selector own_hero;
    own_hero.among = Characters::only(hero_of(0));
    auras.emplace_back(aura::Keywords{own_hero, lent}, always);
  }
  if (!modes.empty()) arrange_modes(modes, options, clauses.back().line, rules);
  if (options > 0 && !bent_mode) bent_mode = all_options(modes);
  if (bent_mode && modes.empty()) throw CardError(clauses.back().line, "'aimed' needs a cast too");
  for (const Ability& ability : abilities) {
    const auto event = static_cast<EventSet>(bit(ability.event));
    if (ability.from_deck) rules.deck_listeners |= event;
    if (ability.from_hand) rules.hand_listeners |= event;
    if (!ability.from_deck && !ability.from_hand) rules.traits |= bit(ability.event);
  }
  for (const Aura& aura : auras) rules.traits |= bit(aura.trait);
  rules.auras = append(program_.auras, auras);
  rules.modes = append(program_.modes, modes);
  rules.has_bent_mode = bent_mode.has_value();
  if (bent_mode) program_.modes.push_back(*bent_mode);
  rules.abilities = append(program_.abilities, abilities);
  classify_playability(rules);
}

Mode Compiler::mode(const Clause& clause, CardType type) {
  const bool is_cast = type == CardType::spell || type == CardType::power;
  const bool has_battlecry = type == CardType::minion || type == CardType::weapon ||
                             (type == CardType::hero && catalogue_[compiling_].is_hero_card);
  const bool fits =
      clause.kind == "cast" || clause.kind == "aimed"
          ? is_cast
          : has_battlecry || (type == CardType::spell && clause.kind != "battlecry") ||
                (type == CardType::power && (clause.kind == "option" || clause.kind == "both"));
  if (!fits || clause.from_deck || clause.from_hand) {
    throw CardError(
        clause.line,
        "'{}' does not suit this card: spells and powers have cast, minions and weapons battlecry",
        clause.kind);
  }
  Mode result;
  // These are asked while the card is still in the hand.
  scope_ = {};
  if (clause.target) result.target = deterministic_selector(clause.target->words());
  result.needs = value_for_moves(clause.needs);
  if (clause.target) result.condition = value_for_moves(clause.condition);
  scope_ = {.self = type == CardType::minion ? minions : nobody,
            .target = clause.target ? kinds_in(selectable(result.target)) : nobody,
            .that_card = bit(tag_of(type)),
            .has_progress = type == CardType::minion,
            .may_ask = true};
  if (clause.condition && !clause.target) result.condition = value(*clause.condition);
  result.effects = effects(clause.effects);
  result.intent = intent_of(result.effects, program_);
  // A card that can aim only at the wrong side for its effect must have other ends.
  const Side meant = result.intent == Intent::harm ? 1 : 0;
  if (result.target.among && !(result.target.among & Characters::of_side(meant)))
    result.intent = Intent::unknown;
  result.is_battlecry = clause.kind == "battlecry";
  result.is_combo = clause.kind == "combo";
  return result;
}

ValueId Compiler::value_for_costs(const std::optional<Expr>& expr) {
  scope_ = {};
  const int looks_before = looks_at_prices_;
  const ValueId id = value_for_moves(expr);
  if (expr && looks_at_prices_ != looks_before)
    throw CardError(expr->line, "a cost cannot depend on what the cards of a hand cost now");
  return id;
}

void Compiler::add_price(const Clause& clause, Rules& rules) {
  check_paid_for(clause, rules, catalogue_[compiling_]);
  if (!clause.condition || rules.price_condition != zero)
    throw CardError(clause.line, "a card has one line at most like: costs if secrets: 0");
  rules.price_condition = value_for_costs(clause.condition);
  rules.price = value_for_costs(clause.head);
  if (rules.discount == zero) rules.discount = add_value(value::Constant{0});
}

void Compiler::add_discount(const Clause& clause, int& discounts, Rules& rules) {
  if (clause.condition)
    throw CardError(clause.line, "multiply the amount by the condition instead of 'if'");
  check_paid_for(clause, rules, catalogue_[compiling_]);
  constexpr int most_discounts = 8;  // They are added up by recursion.
  if (++discounts > most_discounts)
    throw CardError(clause.line, "a card has costs_less at most {} times", most_discounts);
  const ValueId amount = value_for_costs(clause.head);
  rules.discount = rules.discount == zero
                       ? amount
                       : add_value(value::Binary{Operator::add, rules.discount, amount});
}

}  // namespace evocard::cardsim::language
