// Phrases about characters.
#include <bit>

#include "language/compiler.hpp"

namespace evocard::cardsim::language {
namespace {

std::optional<Characters> fixed_set(std::string_view word) {
  if (word == "friendly") return Characters::of_side(0);
  if (word == "enemy") return Characters::of_side(1);
  if (word == "minion") return minions;
  if (word == "hero") return heroes;
  if (word == "character") return everybody;
  if (word == "you") return Characters::only(hero_of(0));
  if (word == "opponent") return Characters::only(hero_of(1));
  return std::nullopt;
}

std::optional<Anchor> anchor_named(const Expr& word) {
  if (!word.parts.empty()) return std::nullopt;
  if (word.is_word("self")) return Anchor::self;
  if (word.is_word("target")) return Anchor::target;
  if (word.is_word("it")) return Anchor::it;
  return std::nullopt;
}

}  // namespace

void Compiler::refuse(const Expr& word, std::string_view role) {
  std::vector<std::string> known(character_words().begin(), character_words().end());
  for (const TraitWord& each : keyword_words()) known.emplace_back(each.word);
  for (const TraitWord& each : race_words()) known.emplace_back(each.word);
  for (const TagWord& each : tag_words()) known.emplace_back(each.word);
  for (const ValueWord& each : value_words()) known.emplace_back(each.word);
  for (const BoundWord& each : bound_words()) known.emplace_back(each.word);
  std::erase(known, word.text);
  throw CardError(word.line, "'{}' does not describe {}{}", excerpt(word.text), role,
                  did_you_mean(word.text, known));
}

void Compiler::check_anchor(Anchor anchor, const Expr& word) const {
  if (scope_[anchor]) return;
  std::string_view meaning = "a minion's own abilities while it is in play; a hero is 'you'";
  if (anchor == Anchor::target)
    meaning = "the effects of a card with 'on', or of an event with an object";
  if (anchor == Anchor::it)
    meaning = "the block of each or summon, or the effects of an event; after 'die' use that_card";
  throw CardError(word.line, "'{}' means nobody here: it belongs in {}", word.text, meaning);
}

Characters Compiler::selectable(const Selector& selector) const {
  const bool is_adjacent =
      std::ranges::any_of(slice(program_.tests, selector.tests), &Test::demands<test::Adjacent>);
  return selector.among & scope_[selector.anchor] & (is_adjacent ? minions : everybody);
}

std::optional<Test> Compiler::test(const Expr& word) {
  using namespace detail::test;
  if (word.kind == Expr::Kind::text) {
    const CardId named = catalogue_.named(word);
    if (program_[named].type != CardType::minion && program_[named].type != CardType::hero)
      throw CardError(word.line, "\"{}\" is no minion or hero", word.text);
    return Test{IsCard{named}};
  }
  if (word.kind != Expr::Kind::word) return std::nullopt;
  if (const BoundWord* meaning = find_word(bound_words(), word)) {
    using enum BoundWord::Limits;
    if (word.parts.size() != 1 || word.parts[0].number < 0)
      throw CardError(word.line, "'{0}' takes one number, as in {0}(3)", word.text);
    const Operator op = meaning->limits == both    ? Operator::equal
                        : meaning->limits == above ? Operator::less_or_equal
                                                   : Operator::less;
    return Test{Compare{meaning->number, op, value(word.parts[0])}, meaning->limits == below};
  }
  if (word.is_word("kind") || word.is_word("same")) return Test{Printed{filter(word.words())}};
  if (word.is_word("adjacent") && word.parts.size() <= 1) {
    const auto centre = word.parts.empty() ? Anchor::self : anchor_named(word.parts[0]);
    if (!centre) return std::nullopt;
    check_anchor(*centre, word.parts.empty() ? word : word.parts[0]);
    if (scope_[*centre] == heroes) throw CardError(word.line, "a hero has no neighbours");
    return Test{Adjacent{*centre}};
  }
  if (!word.parts.empty()) return std::nullopt;
  if (const auto named = anchor_named(word)) {
    if (*named != Anchor::self)
      check_anchor(*named, word);  // `not self` is as harmless as `other`.
    return Test{Is{*named}};
  }
  if (word.is_word("other")) return Test{Is{Anchor::self}, true};
  if (word.is_word("damaged")) return Test{Damaged{}};
  if (word.is_word("dying")) return Test{Dying{}};
  if (word.is_word("fresh")) return Test{HasTrait{Trait::just_arrived}};
  if (word.is_word("attacked")) return Test{HasTrait{Trait::attacked}};
  if (word.is_word("silenced")) return Test{HasTrait{Trait::silenced}};
  if (word.is_word("strongest")) return Test{Strongest{}};
  if (word.is_word("outermost")) return Test{Outermost{}};
  if (word.is_word("bound")) return Test{Bound{}};
  if (word.is_word("deathrattle")) return Test{HasTrait{Trait::deathrattle}};
  if (const TagWord* tag = find_word(tag_words(), word); tag != nullptr && !tag->is_noun)
    return Test{Printed{filter(word.words())}};
  if (const TraitWord* keyword = find_word(keyword_words(), word))
    return Test{HasTrait{keyword->trait}};
  if (const TraitWord* race = find_word(race_words(), singular(word.text)))
    return Test{HasTrait{race->trait}};
  return std::nullopt;
}

Selector Compiler::selector(Words words) {
  Selector result;
  result.among = everybody;
  if (words[0].is_word("random") && words[0].parts.empty()) {
    ++uses_of_chance_;
    const bool counted = words.size() > 1 && words[1].kind == Expr::Kind::number;
    if (counted && words[1].number == 0)
      throw CardError(words[1].line, "'random' picks at least 1");
    result.at_random = counted ? std::min(words[1].number, slot_count) : 1;
    words = words.subspan(counted ? 2 : 1);
  }
  std::vector<Test> tests;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool negated = word->is_word("not") && word + 1 != words.end();
    if (negated) ++word;
    const bool is_bare = word->kind == Expr::Kind::word && word->parts.empty();
    if (const auto set = is_bare ? fixed_set(singular(word->text)) : std::nullopt) {
      result.among &= negated ? ~*set : *set;
    } else if (const auto anchor = anchor_named(*word); anchor && !negated) {
      check_anchor(*anchor, *word);
      if (result.anchor != Anchor::anyone) tests.push_back({test::Is{result.anchor}});
      result.anchor = *anchor;
    } else if (auto found = test(*word)) {
      found->negated ^= negated;
      tests.push_back(*found);
      // A hero can have a race, but a race that ends the phrase names minions.
      const bool is_race = find_word(race_words(), singular(word->text)) != nullptr;
      if (is_race && !negated && word + 1 == words.end()) result.among &= minions;
    } else {
      refuse(*word, "characters");
    }
    if (!result.among) throw CardError(word->line, "no character can match these words");
  }
  result.tests = append(program_.tests, tests);
  const auto* const is = tests.size() == 1 ? std::get_if<test::Is>(&tests[0].kind) : nullptr;
  result.is_all_but_self =
      is != nullptr && is->anchor == Anchor::self && tests[0].negated && result.at_random == 0;
  return result;
}

Selector Compiler::deterministic_selector(Words words) {
  if (words[0].is_word("random"))
    throw CardError(words[0].line, "a target or an event cannot be random");
  return selector(words);
}

TraitSet Compiler::keywords(Words words) {
  TraitSet traits = 0;
  for (const Expr& word : words) {
    const TraitWord* keyword = find_word(keyword_words(), word);
    if (keyword == nullptr || !word.parts.empty()) refuse(word, "a keyword");
    traits |= bit(keyword->trait);
  }
  return traits;
}

}  // namespace evocard::cardsim::language
