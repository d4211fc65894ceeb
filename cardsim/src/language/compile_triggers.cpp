// Abilities that wait for something: events, Deathrattles, a discard, the start of the game.
#include "language/compiler.hpp"
#include "language/effect_summary.hpp"

namespace evocard::cardsim::language {
namespace {

bool is_one_of(Trait event, std::initializer_list<Trait> events) {
  return std::ranges::find(events, event) != events.end();
}

/// Whether the card can ever be where that ability works.
bool suits(const Ability& ability, const Rules& rules) {
  if (ability.from_deck || is_one_of(ability.event, {Trait::discarded, Trait::start_of_game}))
    return is_playable(rules.type);
  if (rules.is(Tag::secret)) return kind_of(ability.event) == TraitKind::event;
  return rules.type == CardType::minion || rules.type == CardType::weapon ||
         rules.type == CardType::enchantment;
}

}  // namespace

void Compiler::read_event(const Clause& clause, Words words, Ability& ability) {
  const auto verb =
      std::ranges::find_if(words, [](const Expr& word) { return find_event(word) != nullptr; });
  if (verb == words.end() || verb == words.begin()) {
    throw CardError(clause.line, "'{}' needs a subject and then one of: {}", clause.kind,
                    known_events());
  }
  const EventWord& event = *find_event(*verb);
  const std::optional<Trait> kind = clause.kind == "when" ? event.when : event.after;
  if (!kind) throw CardError(clause.line, "'{}' goes with when, not after", verb->text);
  const Words object(verb + 1, words.end());
  if (!verb->parts.empty() || (!object.empty() && event.object == EventWord::Object::none))
    throw CardError(clause.line, "nothing can follow '{}' like that", verb->text);
  ability.event = *kind;
  ability.subject = deterministic_selector(Words(words.begin(), verb));
  const Characters subjects = selectable(ability.subject) & event.subjects;
  if (!subjects) {
    throw CardError(clause.line, "only {} can be the subject of '{}'",
                    event.subjects == heroes ? "a hero, such as you or opponent," : "a minion",
                    verb->text);
  }
  TagSet cards = event.cards;
  Characters objects = event.object == EventWord::Object::character ? everybody : nobody;
  if (!object.empty() && objects) {
    ability.object = deterministic_selector(object);
    objects = kinds_in(selectable(*ability.object));
  } else if (!object.empty()) {
    ability.card = plain_filter(object);
    cards &= types_of(*ability.card);
    if (ability.card->at_random) throw CardError(clause.line, "an event cannot be random");
    if (cards == 0) throw CardError(clause.line, "'{}' never happens to such a card", verb->text);
  }

  scope_.event = kind;
  scope_.that_card = cards;
  scope_.target = objects;
  scope_.it = *kind == Trait::death ? nobody : kinds_in(subjects);
  if (is_one_of(*kind, {Trait::play, Trait::after_play}) && (cards & bit(Tag::minion)) != 0)
    scope_.it = cards == bit(Tag::minion) ? minions : everybody;
  scope_.has_amount = event.has_amount;
}

void Compiler::check_heard(const Ability& ability, const Rules& rules, int line) const {
  using enum Trait;
  if (ability.subject.anchor == Anchor::self &&
      is_one_of(ability.event, {arrive, after_arrive, death})) {
    throw CardError(line, "a minion does not hear its own {}",
                    ability.event == death ? "death; use deathrattle" : "arrival; use battlecry");
  }
  if (ability.event == deathrattle && scope_.self == heroes)
    throw CardError(line, "a hero has no Deathrattle, since its death ends the game");
  const EventWord* const word = find_event(ability.event);
  const bool is_own_move = word != nullptr && word->only_on_own_turn &&
                           !(ability.subject.among & Characters::of_side(1));
  if (rules.is(Tag::secret) && !ability.from_deck && is_own_move)
    throw CardError(line, "a secret sleeps during its owner's turn, so it never hears this");
}

Ability Compiler::trigger(const Clause& clause, const Rules& rules) {
  Ability ability;
  ability.from_deck = clause.from_deck;
  ability.subject.among = everybody;
  if (clause.from_deck) scope_.self = nobody;
  if (clause.head) {
    read_event(clause, clause.head->words(), ability);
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
  if (!suits(ability, rules))
    throw CardError(clause.line, "this type of card is never in play for '{}'", clause.kind);
  check_heard(ability, rules, clause.line);
  if (!clause.head) {
    scope_.self = nobody;
    scope_.that_card = bit(scope_.is_granted ? Tag::minion : tag_of(rules.type));
  }

  const std::size_t first_test = program_.tests.size();
  if (clause.condition) ability.condition = value(*clause.condition);
  const bool asks_for_the_dying = std::ranges::any_of(std::span(program_.tests).subspan(first_test),
                                                      &Test::demands<test::Dying>);
  ability.effects = effects(clause.effects);
  if (rules.is(Tag::secret) && !asks_for_the_dying)
    ability.need = need_of(ability.effects, program_);
  return ability;
}

}  // namespace evocard::cardsim::language
