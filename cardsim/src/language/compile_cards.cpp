// Cards and their clauses.
#include "language/compiler.hpp"
#include "language/effect_summary.hpp"

namespace evocard::cardsim::language {
namespace {

Rules printed_rules(const Entry& entry) {
  const Card& card = entry.card;
  Rules rules;
  rules.traits = entry.traits;
  rules.cost = static_cast<Stat>(card.cost);
  rules.attack = static_cast<Stat>(card.attack);
  rules.health = static_cast<Stat>(card.health);
  rules.type = card.type;
  rules.overload = entry.overload;
  rules.spell_damage = entry.spell_damage;
  rules.tags = bit(tag_of(card.type)) | class_tag(card.hero_class) |
               bit(card.cost % 2 == 0 ? Tag::even_cost : Tag::odd_cost) |
               (card.secret ? bit(Tag::secret) : 0) | (card.legendary ? bit(Tag::legendary) : 0) |
               (entry.overload > 0 ? bit(Tag::overload) : 0);
  return rules;
}

bool is_mode(const Clause& clause) {
  return clause.kind == "cast" || clause.kind == "battlecry" || clause.kind == "combo" ||
         clause.kind == "option";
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
  rules.playability = Playability::in_general;
  if (rules.choose_one || rules.is(Tag::secret) || !std::ranges::all_of(modes, is_like_first))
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

Compiler::Compiler(const Catalogue& catalogue, std::span<const std::string> random_cards,
                   Program& program)
    : catalogue_(catalogue), program_(program) {
  add_value(value::Constant{0});
  add_value(value::Constant{1});
  for (const Entry& entry : catalogue.entries()) {
    cards_.push_back(entry.card);
    program_.rules.push_back(printed_rules(entry));
    const bool allowed = random_cards.empty() ||
                         std::ranges::find(random_cards, entry.card.id) != random_cards.end();
    if (entry.card.collectible && allowed) random_cards_.push_back(entry.card.index);
  }
}

std::vector<Card> Compiler::compile() {
  const auto defined = std::span(catalogue_.entries()).subspan(placeholder_count);
  std::vector<std::pair<std::string_view, std::function<void()>>> postponed;
  for (const Entry& entry : defined) {
    const std::size_t first_enchantment = cards_.size();
    compile_card(entry);
    for (Card& made : std::span(cards_).subspan(first_enchantment))
      made.granted_by = entry.card.index;
    for (auto& work : std::exchange(after_all_cards_, {}))
      postponed.emplace_back(entry.clause_file, std::move(work));
  }
  for (const auto& [file, work] : postponed) in_file(file, work);
  return std::move(cards_);
}

void Compiler::compile_card(const Entry& entry) {
  const Card& card = entry.card;
  Rules rules = program_[card.index];
  const std::size_t first_test = program_.tests.size();
  in_file(entry.clause_file, [&] {
    compile_clauses(entry.clauses, rules, card.type == CardType::minion ? minions : nobody);
  });
  rules.uses_adjacency = std::ranges::any_of(
      std::span(program_.tests).subspan(first_test),
      [](const Test& each) { return std::holds_alternative<test::Adjacent>(each.kind); });
  program_.rules[static_cast<std::size_t>(card.index)] = rules;
  if (rules.deck_listeners != 0) program_.deck_listeners.push_back(card.index);
  if (entry.is_coin) program_.coin = card.index;
  in_file(entry.file, [&] {
    if (!entry.power) return;
    const CardId power = catalogue_.named(*entry.power);
    if (card.type != CardType::hero || program_[power].type != CardType::power) {
      throw CardError(entry.line, "'power' gives a hero its hero power");
    }
    program_.starting_heroes[static_cast<int>(card.hero_class)] = {card.index, power};
  });
}

void Compiler::compile_clauses(std::span<const Clause> clauses, Rules& rules, Characters self) {
  std::vector<Mode> modes;
  std::vector<Ability> abilities;
  std::vector<Aura> auras;
  int options = 0;
  int discounts = 0;
  for (const Clause& clause : clauses) {
    if (is_mode(clause)) {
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
    scope_ = {.self = self, .is_granted = rules.type == CardType::enchantment};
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
  for (const Ability& ability : abilities)
    (ability.from_deck ? rules.deck_listeners : rules.traits) |= bit(ability.event);
  for (const Aura& aura : auras) rules.traits |= bit(aura.trait);
  rules.auras = append(program_.auras, auras);
  rules.modes = append(program_.modes, modes);
  rules.abilities = append(program_.abilities, abilities);
  classify_playability(rules);
}

Mode Compiler::mode(const Clause& clause, CardType type) {
  const bool is_cast = type == CardType::spell || type == CardType::power;
  const bool has_battlecry = type == CardType::minion || type == CardType::weapon;
  const bool fits = clause.kind == "cast"
                        ? is_cast
                        : has_battlecry || (type == CardType::spell && clause.kind != "battlecry");
  if (!fits || clause.from_deck) {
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
            .may_ask = true};
  if (clause.condition && !clause.target) result.condition = value(*clause.condition);
  result.effects = effects(clause.effects);
  result.intent = intent_of(result.effects, program_);
  result.is_battlecry = clause.kind == "battlecry";
  result.is_combo = clause.kind == "combo";
  return result;
}

void Compiler::add_discount(const Clause& clause, int& discounts, Rules& rules) {
  if (clause.condition)
    throw CardError(clause.line, "multiply the amount by the condition instead of 'if'");
  if (clause.from_deck || rules.type == CardType::hero || rules.type == CardType::enchantment)
    throw CardError(clause.line, "costs_less works only on a card or power that is paid for");
  constexpr int most_discounts = 8;  // They are added up by recursion.
  if (++discounts > most_discounts)
    throw CardError(clause.line, "a card has costs_less at most {} times", most_discounts);
  scope_ = {};
  const ValueId amount = value_for_moves(clause.head);
  rules.discount = rules.discount == zero
                       ? amount
                       : add_value(value::Binary{Operator::add, rules.discount, amount});
}

CardId Compiler::add_card(Card card, const Rules& rules, int line) {
  if (cards_.size() >= 2 * max_cards) throw CardError(line, "too many enchantments and potions");
  card.index = static_cast<CardId>(cards_.size());
  program_.rules.push_back(rules);
  return cards_.emplace_back(std::move(card)).index;
}

CardId Compiler::enchantment(const Statement& grant, Characters hosts) {
  if (grant.granted.empty()) throw CardError(grant.line, "this grant has no ability");
  Card card;
  Rules rules;
  card.type = rules.type = CardType::enchantment;
  rules.fits_heroes = static_cast<bool>(hosts & heroes);
  const Scope outer = scope_;
  compile_clauses(grant.granted, rules, kinds_in(hosts));
  scope_ = outer;
  return add_card(card, rules, grant.line);
}

}  // namespace evocard::cardsim::language
