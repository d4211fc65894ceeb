// Cards and their clauses.
#include "language/compiler.hpp"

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
  rules.tags = bit(static_cast<Tag>(card.type)) | class_tag(card.hero_class) |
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

void choose_listing(Rules& rules, const Program& program) {
  const std::span<const Mode> modes = slice(program.modes, rules.modes);
  const Mode first = modes.empty() ? Mode() : modes[0];
  const auto is_like_first = [&](const Mode& mode) {
    return mode.needs == first.needs && mode.target.among == first.target.among &&
           mode.target.tests.count == 0 && mode.target.anchor == Anchor::anyone &&
           (mode.condition == always || !mode.target.among);
  };
  const bool is_minion = rules.type == CardType::minion;
  rules.listing = Listing::in_general;
  if (rules.choose_one || rules.is(Tag::secret) || !std::ranges::all_of(modes, is_like_first))
    return;
  const bool needs_room = program.values[first.needs].op == Value::Op::free_slots &&
                          !program.values[first.needs].of_enemy;
  if (!first.target.among && (first.needs == always || needs_room)) {
    rules.listing = is_minion || needs_room ? Listing::with_room : Listing::freely;
  } else if (first.needs == always &&
             (rules.type == CardType::spell || rules.type == CardType::power)) {
    rules.listing = Listing::on_plain_targets;
    rules.plain_targets = first.target.among;
  }
}

Intent intent_of(std::span<const Effect> effects) {
  if (effects.empty() || effects[0].who.anchor != Anchor::target) return Intent::unknown;
  const Op op = effects[0].op;
  if (op == Op::damage || op == Op::destroy || op == Op::transform) return Intent::harm;
  if (op == Op::give)
    return (effects[0].keywords & bit(Trait::frozen)) != 0 ? Intent::harm : Intent::help;
  return op == Op::buff || op == Op::heal ? Intent::help : Intent::unknown;
}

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

/// Whether the card can ever be where that ability works.
bool suits(const Ability& ability, const Rules& rules) {
  if (ability.from_deck || ability.event == Trait::discarded ||
      ability.event == Trait::start_of_game) {
    return rules.type <= CardType::weapon;
  }
  if (rules.is(Tag::secret)) return ability.event < Trait::deathrattle;
  return rules.type == CardType::minion || rules.type == CardType::weapon ||
         rules.type == CardType::enchantment;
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

}  // namespace

Compiler::Compiler(const Catalogue& catalogue, std::span<const std::string> random_cards,
                   Program& program)
    : catalogue_(catalogue), program_(program) {
  add_value({.number = 0, .who = {}});
  add_value({.number = 1, .who = {}});
  for (const Entry& entry : catalogue.entries()) {
    cards_.push_back(entry.card);
    program_.rules.push_back(printed_rules(entry));
    const bool allowed = random_cards.empty() ||
                         std::ranges::find(random_cards, entry.card.id) != random_cards.end();
    if (entry.card.collectible && allowed) random_cards_.push_back(entry.card.index);
  }
}

std::vector<Card> Compiler::compile() {
  const auto defined = std::span(catalogue_.entries()).subspan(blank_count);
  std::vector<std::pair<std::string_view, std::function<void()>>> postponed;
  for (const Entry& entry : defined) {
    compile_card(entry);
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
  in_file(entry.clause_file, [&] { compile_clauses(entry.clauses, rules); });
  rules.minds_neighbours =
      std::ranges::any_of(std::span(program_.tests).subspan(first_test),
                          [](const Test& each) { return each.kind == Test::Kind::adjacent; });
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

void Compiler::compile_clauses(std::span<const Clause> clauses, Rules& rules) {
  std::vector<Mode> modes;
  std::vector<Ability> abilities;
  int options = 0;
  for (const Clause& clause : clauses) {
    if (is_mode(clause)) {
      modes.push_back(mode(clause, rules.type));
      options += clause.kind == "option" ? 1 : 0;
      continue;
    }
    if (clause.target || clause.needs)
      throw CardError(clause.line, "only a card's play has 'on' and 'needs'");
    if (clause.kind == "costs_less") {
      if (clause.condition)
        throw CardError(clause.line, "multiply the amount by the condition instead of 'if'");
      rules.discount = certain_value(clause.head);
      continue;
    }
    if (clause.kind == "aura") {
      add_aura(clause, abilities, rules);
    } else {
      abilities.push_back(trigger(clause));
    }
    if (!suits(abilities.back(), rules))
      throw CardError(clause.line, "this type of card is never in play for '{}'", clause.kind);
  }
  if (const Traits lent = rules.traits & keyword_traits;
      lent != 0 && rules.type == CardType::weapon) {
    Effect lend;
    lend.op = Op::give;
    lend.who.among = Characters::only(hero_of(0));
    lend.keywords = lent;
    Ability& aura = abilities.emplace_back();
    aura.event = Trait::keyword_aura;
    aura.effects = append(program_.effects, {lend});
  }
  if (!modes.empty()) arrange_modes(modes, options, clauses.back().line, rules);
  for (const Ability& ability : abilities)
    (ability.from_deck ? rules.deck_listeners : rules.traits) |= bit(ability.event);
  rules.modes = append(program_.modes, modes);
  rules.abilities = append(program_.abilities, abilities);
  choose_listing(rules, program_);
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
  if (clause.target) result.target = certain_selector(clause.target->words());
  result.needs = certain_value(clause.needs);
  if (clause.condition)
    result.condition = clause.target ? certain_value(clause.condition) : value(*clause.condition);
  result.effects = effects(clause.effects);
  result.intent = intent_of(slice(program_.effects, result.effects));
  result.is_battlecry = clause.kind == "battlecry";
  result.is_combo = clause.kind == "combo";
  return result;
}

Ability Compiler::trigger(const Clause& clause) {
  Ability ability;
  ability.from_deck = clause.from_deck;
  ability.subject.among = everybody;
  if (clause.head) {
    const Words words = clause.head->words();
    const auto verb =
        std::ranges::find_if(words, [](const Expr& word) { return find_event(word) != nullptr; });
    if (verb == words.end() || verb == words.begin()) {
      throw CardError(clause.line, "'{}' needs a subject and then one of: {}", clause.kind,
                      known_events());
    }
    const EventWord& event = *find_event(*verb);
    const std::optional<Trait> kind = clause.kind == "when" ? event.when : event.after;
    if (!kind) throw CardError(clause.line, "'{}' goes with when, not after", verb->text);
    ability.event = *kind;
    ability.subject = certain_selector(Words(words.begin(), verb));
    if (const Words object(verb + 1, words.end()); !object.empty()) {
      if (event.object == EventWord::Object::none)
        throw CardError(clause.line, "nothing can follow '{}'", verb->text);
      ability.checks_card = event.object == EventWord::Object::card;
      ability.checks_object = !ability.checks_card;
      if (ability.checks_card) ability.card = filter(object);
      if (ability.checks_object) ability.object = certain_selector(object);
    }
  } else if (clause.kind == "when_discarded") {
    ability.event = Trait::discarded;
  } else if (clause.kind == "start_of_game") {
    ability.event = Trait::start_of_game;
  } else if (clause.kind != "deathrattle") {
    const std::vector<std::string> kinds(ability_words().begin(), ability_words().end());
    throw CardError(clause.line, "unknown ability '{}'{}", excerpt(clause.kind),
                    did_you_mean(clause.kind, kinds));
  }
  if (clause.from_deck && !clause.head)
    throw CardError(clause.line, "in_deck goes with when or after");
  if (clause.condition) ability.condition = value(*clause.condition);
  ability.effects = effects(clause.effects);
  return ability;
}

void Compiler::add_aura(const Clause& clause, std::vector<Ability>& abilities, Rules& rules) {
  const std::size_t first_value = program_.values.size();
  const std::size_t first_test = program_.tests.size();
  const int uses_before = uses_of_chance_;
  Ability aura;
  aura.condition = certain_value(clause.condition);
  for (const Statement& statement : clause.effects) {
    aura.for_enemy = statement.word == "enemy";
    in_aura_ = true;
    Effect part = effect(aura.for_enemy ? statement.body[0] : statement);
    in_aura_ = false;
    aura.event = aura_kind(part, statement.line);
    if (uses_of_chance_ != uses_before || clause.from_deck ||
        (aura.for_enemy && aura.event != Trait::cost_aura)) {
      throw CardError(
          statement.line,
          "an aura cannot be random or work from the deck, and 'enemy' goes only before a cost");
    }
    aura.effects = append(program_.effects, {part});
    abilities.push_back(aura);
    if (aura.event == Trait::cost_aura) continue;

    const Value& extra_health = program_.values[part.second];
    program_.auras_lower_health |=
        extra_health.op != Value::Op::constant || extra_health.number < 0;
    if (aura.event == Trait::attack_aura ||
        is_restless(std::span(program_.values).subspan(first_value),
                    std::span(program_.tests).subspan(first_test))) {
      rules.traits |= bit(Trait::restless_aura);
    }
    if (part.op == Op::buff && part.keywords != 0) {
      abilities.push_back(aura);
      abilities.back().event = Trait::keyword_aura;
    }
  }
}

CardId Compiler::add_card(Card card, const Rules& rules, int line) {
  if (cards_.size() >= 2 * max_cards) throw CardError(line, "too many enchantments and potions");
  card.index = static_cast<CardId>(cards_.size());
  program_.rules.push_back(rules);
  return cards_.emplace_back(std::move(card)).index;
}

CardId Compiler::enchantment(const Statement& grant) {
  Card card;
  Rules rules;
  card.type = rules.type = CardType::enchantment;
  compile_clauses(grant.granted, rules);
  return add_card(card, rules, grant.line);
}

/// A potion for every two ingredients, which does what both do, in the order they are listed.
void Compiler::add_potions(CardId vessel, Run ingredients, int line) {
  const std::span<const CardId> cards = slice(program_.listed_cards, ingredients);
  const auto is_simple_spell = [&](CardId card) {
    return program_[card].type == CardType::spell && program_[card].modes.count == 1;
  };
  if (cards.size() < 2 || cards.size() > max_ingredients ||
      !std::ranges::all_of(cards, is_simple_spell) || program_[vessel].type != CardType::spell) {
    throw CardError(line, "mix needs a spell to fill, and 2 to {} spells with one cast each",
                    max_ingredients);
  }
  for (auto first = cards.begin(); first != cards.end(); ++first) {
    for (auto second = first + 1; second != cards.end(); ++second) {
      Mode mixed;
      std::vector<Effect> both;
      for (const CardId ingredient : {*first, *second}) {
        const Mode& part = program_.modes[program_[ingredient].modes.first];
        if (part.target.among) mixed.target = part.target;
        Effect& step = both.emplace_back();
        step.op = Op::branch;
        step.first = part.condition;
        step.body = part.effects;
      }
      mixed.effects = append(program_.effects, both);
      Rules rules = program_[vessel];
      rules.modes = append(program_.modes, {mixed});
      rules.choose_one = rules.has_combo = false;
      choose_listing(rules, program_);
      Card potion = catalogue_[vessel].card;
      potion.ingredients = {*first, *second};
      program_.mixtures.push_back({*first, *second, add_card(potion, rules, line)});
    }
  }
}

}  // namespace evocard::cardsim::language
