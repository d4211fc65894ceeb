// Whole cards, and the enchantments and notes that their texts make.
#include <utility>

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
  rules.armor = static_cast<Stat>(card.armor);
  rules.goal = static_cast<Stat>(card.goal);
  rules.hero_class = card.hero_class;
  rules.set = card.set;
  rules.tags = entry.flags | bit(tag_of(card.type)) | class_tag(card.hero_class) |
               bit(card.cost % 2 == 0 ? Tag::even_cost : Tag::odd_cost);
  const auto tag_if = [&](bool holds, Tag tag) { rules.tags |= holds ? bit(tag) : 0; };
  tag_if(card.secret, Tag::secret);
  tag_if(card.legendary, Tag::legendary);
  tag_if(entry.overload > 0, Tag::overload);
  tag_if(card.quest, Tag::quest);
  tag_if(card.sidequest, Tag::sidequest);
  tag_if(entry.twin.has_value(), Tag::twinspell);
  tag_if(card.casts_when_drawn || rules.is(Tag::empowerable), Tag::acts_in_hand);
  tag_if(entry.clauses.empty() && entry.flags == 0 && entry.overload + entry.spell_damage == 0 &&
             (entry.traits & keyword_traits & ~noted_keywords) == 0,
         Tag::vanilla);
  tag_if(!card.is_in(Format::classic), Tag::not_classic);
  tag_if(!card.is_in(Format::standard), Tag::not_standard);
  // Lists of random cards ask for these before the card's own text is compiled.
  for (const Clause& clause : entry.clauses) {
    tag_if(clause.kind == "battlecry", Tag::battlecry);
    tag_if(clause.kind == "combo", Tag::combo);
    tag_if(clause.kind == "option", Tag::choose_one);
    tag_if(clause.kind == "deathrattle", Tag::deathrattle);
    tag_if(clause.from_hand || clause.kind == "when_drawn" || clause.kind == "when_held",
           Tag::acts_in_hand);
  }
  return rules;
}

}  // namespace

Compiler::Compiler(const Catalogue& catalogue, std::span<const std::string> random_cards,
                   Program& program)
    : catalogue_(catalogue), program_(program), has_own_random_cards_(!random_cards.empty()) {
  add_value(value::Constant{0});
  add_value(value::Constant{1});
  // With room for the enchantments and potions.
  cards_.reserve(catalogue.entries().size() * 5 / 4);
  program_.rules.reserve(cards_.capacity());
  for (const Entry& entry : catalogue.entries()) {
    cards_.push_back(entry.card);
    program_.rules.push_back(printed_rules(entry));
    const bool allowed = random_cards.empty() ||
                         std::ranges::find(random_cards, entry.card.id) != random_cards.end();
    const bool is_generated =
        entry.is_generated && !entry.is_hero_card && (!entry.card.quest || entry.card.sidequest);
    if (entry.card.collectible && allowed && is_generated) add_random_card(entry.card);
    const auto group = std::ranges::find(groups_, entry.group) - groups_.begin();
    if (group == std::ssize(groups_)) groups_.push_back(entry.group);
    program_.rules.back().group = static_cast<GroupId>(group);
  }
  program_.notes = {note("progress", 0),
                    note("card", 0),
                    note("secret card", 0),
                    note("binder", 0),
                    note("bound", 0),
                    note("extra attacks", 0),
                    note("empowered attack", 0),
                    note("empowered health", 0),
                    note("empowered keywords", 0)};
}

std::vector<Card> Compiler::compile() {
  const auto defined = std::span(catalogue_.entries()).subspan(placeholder_count);
  std::vector<std::pair<std::string_view, std::function<void()>>> postponed;
  for (const Entry& entry : defined) {
    const std::size_t first_enchantment = cards_.size();
    compile_card(entry);
    for (Card& made : std::span(cards_).subspan(first_enchantment)) {
      if (made.name.empty()) made.granted_by = entry.card.index;
    }
    for (auto& work : std::exchange(after_all_cards_, {}))
      postponed.emplace_back(entry.clause_file, std::move(work));
  }
  for (const auto& [file, work] : postponed) in_file(file, work);
  for (const Entry& entry : defined) in_file(entry.file, [&] { link_choices(entry); });
  program_.least_costs.reserve(program_.rules.size());
  for (const Rules& rules : program_.rules)
    program_.least_costs.push_back(rules.discount == zero ? rules.cost : Stat{-max_stat});
  return std::move(cards_);
}

void Compiler::compile_card(const Entry& entry) {
  const Card& card = entry.card;
  Rules rules = program_[card.index];
  const std::size_t first_test = program_.tests.size();
  compiling_ = card.index;
  in_file(entry.clause_file, [&] {
    compile_clauses(entry.clauses, rules,
                    {.self = card.type == CardType::minion ? minions : nobody,
                     .has_progress = card.quest || card.type == CardType::minion});
  });
  rules.uses_adjacency =
      card.magnetic ||
      std::ranges::any_of(std::span(program_.tests).subspan(first_test), [](const Test& each) {
        return std::holds_alternative<test::Adjacent>(each.kind);
      });
  in_file(entry.file, [&] { link_named_cards(entry, rules); });
  program_.rules[static_cast<std::size_t>(card.index)] = rules;
  if (entry.is_coin) program_.coin = card.index;
}

void Compiler::link_named_cards(const Entry& entry, Rules& rules) {
  const Card& card = entry.card;
  if (entry.twin)
    rules.twin = card_of_type(catalogue_.named(*entry.twin), bit(Tag::spell), entry.line);
  if (!entry.power) return;
  rules.power = catalogue_.named(*entry.power);
  if (card.type != CardType::hero || program_[rules.power].type != CardType::power)
    throw CardError(entry.line, "'power' gives a hero its hero power");
  if (!entry.is_hero_card)
    program_.starting_heroes[static_cast<int>(card.hero_class)] = {card.index, rules.power};
}

void Compiler::link_choices(const Entry& choice) {
  if (!choice.choice_of) return;
  const CardId whole =
      card_of_type(catalogue_.named(*choice.choice_of), bit(Tag::spell), choice.line);
  Rules& options = program_.rules[static_cast<std::size_t>(whole)];
  // A patch may have taken the option away.
  if (!options.choose_one || std::cmp_greater(choice.choice_number, options.modes.count)) return;
  const std::span<const CardId> earlier = slice(program_.listed_cards, options.choices);
  std::vector<CardId> choices(earlier.begin(), earlier.end());
  if (choices.size() == max_options)
    throw CardError(choice.line, "a card has at most {} choices", max_options);
  choices.push_back(choice.card.index);
  std::ranges::sort(choices, {}, [&](CardId card) { return catalogue_[card].choice_number; });
  options.choices = append(program_.listed_cards, choices);
  if (!choice.clauses.empty()) return;
  Rules& rules = program_.rules[static_cast<std::size_t>(choice.card.index)];
  rules.modes = {options.modes.first + choice.choice_number - 1, 1};
  classify_playability(rules);
}

CardId Compiler::add_card(Card card, const Rules& rules, int line) {
  if (cards_.size() >= 3 * max_cards) throw CardError(line, "too many enchantments and potions");
  card.index = static_cast<CardId>(cards_.size());
  program_.rules.push_back(rules);
  return cards_.emplace_back(std::move(card)).index;
}

CardId Compiler::note(std::string_view name, int line) {
  if (const auto known = notes_.find(name); known != notes_.end()) return known->second;
  Card card;
  Rules rules;
  card.name = name;
  card.type = rules.type = CardType::enchantment;
  rules.fits_heroes = true;
  return notes_[card.name] = add_card(card, rules, line);
}

CardId Compiler::tally(const Expr& name) {
  if (name.kind != Expr::Kind::word || !name.parts.empty())
    throw CardError(name.line, "a tally's name is one word, without quotes");
  return note("tally " + name.text, name.line);
}

CardId Compiler::enchantment(const Statement& grant, Characters hosts) {
  if (grant.granted.empty()) throw CardError(grant.line, "this grant has no ability");
  Card card;
  Rules rules;
  card.type = rules.type = CardType::enchantment;
  rules.fits_heroes = static_cast<bool>(hosts & heroes);
  const Scope outer = scope_;
  const std::size_t first_value = program_.values.size();
  compile_clauses(grant.granted, rules,
                  {.self = kinds_in(hosts), .has_amount = outer.has_amount, .is_granted = true});
  rules.keeps_amount =
      outer.has_amount &&
      std::ranges::any_of(std::span(program_.values).subspan(first_value), [](const Value& each) {
        return std::holds_alternative<value::EventAmount>(each.kind);
      });
  scope_ = outer;
  return add_card(card, rules, grant.line);
}

}  // namespace evocard::cardsim::language
