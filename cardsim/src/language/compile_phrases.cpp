// Phrases: which characters, which cards, and from where.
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
  if (word.is_word("self")) return Anchor::self;
  if (word.is_word("target")) return Anchor::target;
  if (word.is_word("it")) return Anchor::it;
  return std::nullopt;
}

int sole_number(const Expr& word) {
  if (word.parts.size() != 1 || word.parts[0].kind != Expr::Kind::number ||
      word.parts[0].number < 0) {
    throw CardError(word.line, "'{0}' takes one number, as in {0}(3)", word.text);
  }
  return word.parts[0].number;
}

[[noreturn]] void refuse(const Expr& word, std::string_view role) {
  std::vector<std::string> known(character_words().begin(), character_words().end());
  for (const TraitWord& each : keyword_words()) known.emplace_back(each.word);
  for (const TraitWord& each : race_words()) known.emplace_back(each.word);
  for (const TagWord& each : tag_words()) known.emplace_back(each.word);
  for (const ValueWord& each : value_words()) known.emplace_back(each.word);
  std::erase(known, word.text);
  throw CardError(word.line, "'{}' does not describe {}{}", excerpt(word.text), role,
                  did_you_mean(word.text, known));
}

bool is_for(const Card& card, CardFilter::Classes classes, HeroClass hero_class) {
  switch (classes) {
    case CardFilter::Classes::any: return true;
    case CardFilter::Classes::usable: return card.usable_by(hero_class);
    case CardFilter::Classes::enemy: return card.hero_class == hero_class;
    case CardFilter::Classes::foreign:
      return card.hero_class != hero_class && card.hero_class != HeroClass::neutral;
  }
  return false;
}

}  // namespace

std::optional<Test> Compiler::test(const Expr& word) {
  using enum Test::Kind;
  const auto made = [](Test::Kind kind, auto argument, bool negated = false) {
    return Test{kind, negated, static_cast<int>(argument)};
  };
  if (word.kind == Expr::Kind::text) return made(card, catalogue_.named(word));
  if (word.kind != Expr::Kind::word) return std::nullopt;
  if (word.is_word("attack_up_to")) return made(attack_up_to, sole_number(word));
  if (word.is_word("attack_from")) return made(attack_from, sole_number(word));
  if (word.is_word("adjacent") && word.parts.size() <= 1) {
    const auto centre = word.parts.empty() ? Anchor::self : anchor_named(word.parts[0]);
    return centre ? std::optional(made(adjacent, *centre)) : std::nullopt;
  }
  if (!word.parts.empty()) return std::nullopt;
  if (const auto named = anchor_named(word)) return made(anchor, *named);
  if (word.is_word("other")) return made(anchor, Anchor::self, true);
  if (word.is_word("damaged")) return made(damaged, 0);
  if (word.is_word("dying")) return made(dying, 0);
  if (const TraitWord* keyword = find_word(keyword_words(), word))
    return made(trait, keyword->trait);
  if (const TraitWord* race = find_word(race_words(), singular(word.text)))
    return made(trait, race->trait);
  return std::nullopt;
}

Selector Compiler::selector(Words words) {
  Selector result;
  result.among = everybody;
  if (words[0].is_word("random")) {
    ++uses_of_chance_;
    const bool counted = words.size() > 1 && words[1].kind == Expr::Kind::number;
    result.at_random = counted ? std::clamp(words[1].number, 1, slot_count) : 1;
    words = words.subspan(counted ? 2 : 1);
  }
  std::vector<Test> tests;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool negated = word->is_word("not") && word + 1 != words.end();
    if (negated) ++word;
    const bool is_bare = word->kind == Expr::Kind::word && word->parts.empty();
    if (const auto set = is_bare ? fixed_set(singular(word->text)) : std::nullopt) {
      result.among &= negated ? ~*set : *set;
    } else if (const auto anchor = anchor_named(*word);
               anchor && !negated && result.anchor == Anchor::anyone) {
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
  return result;
}

Selector Compiler::certain_selector(Words words) {
  if (words[0].is_word("random"))
    throw CardError(words[0].line, "a target or an event cannot be random");
  return selector(words);
}

CardFilter Compiler::filter(Words words) {
  CardFilter result;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool negated = word->is_word("not") && word + 1 != words.end();
    if (negated) ++word;
    const std::string_view name = word->kind == Expr::Kind::word ? singular(word->text) : "";
    const TraitWord* trait = find_word(race_words(), name);
    if (trait == nullptr) trait = find_word(keyword_words(), name);
    Tags& tags = negated ? result.no_tags : result.all_tags;
    if (trait != nullptr) {
      (negated ? result.no_traits : result.all_traits) |= bit(trait->trait);
    } else if (const TagWord* tag = find_word(tag_words(), name)) {
      tags |= bit(tag->tag);
    } else if (const auto hero_class = parse_class(name)) {
      tags |= class_tag(*hero_class);
    } else if (negated) {
      refuse(*word, "cards after 'not'");
    } else if (word->kind == Expr::Kind::text) {
      result.card = catalogue_.named(*word);
    } else if (name == "cost") {
      result.cost = sole_number(*word);
    } else if (name == "usable" || name == "enemy_class" || name == "other_class") {
      using enum CardFilter::Classes;
      result.classes = name == "usable" ? usable : (name == "enemy_class" ? enemy : foreign);
    } else if (name == "random") {
      result.at_random = true;
    } else if (name != "card") {
      refuse(*word, "cards");
    }
  }
  result.no_tags &= ~(result.all_tags & bit(Tag::power));
  return result;
}

Traits Compiler::keywords(Words words) {
  Traits traits = 0;
  for (const Expr& word : words) {
    const TraitWord* keyword = find_word(keyword_words(), word);
    if (keyword == nullptr) refuse(word, "a keyword");
    traits |= bit(keyword->trait);
  }
  return traits;
}

Source Compiler::source(const Expr& expr) {
  if (expr.is_operation("or")) {
    Source result = source(expr.parts[0]);
    result.fallback = catalogue_.named(expr.parts[1]);
    return result;
  }
  Source result;
  const Words words = expr.words();
  if (expr.kind == Expr::Kind::text) {
    result.lists.fill(append(program_.listed_cards, {catalogue_.named(expr)}));
  } else if (!names_cards(words)) {
    result.filter = filter(words);
    list_collectibles(result, expr.line);
  } else {
    read_zone(words.back(), result);
    const bool can_take = result.zone == Source::Zone::deck || result.zone == Source::Zone::hand;
    for (const Expr& word : words.first(words.size() - 1)) {
      if (word.is_word("enemy")) {
        result.of_enemy = true;
      } else if (word.is_word("take") && can_take) {
        result.takes = true;
      } else {
        throw CardError(word.line, "'{}' cannot stand before '{}'", excerpt(word.text),
                        words.back().text);
      }
    }
  }
  return result;
}

void Compiler::read_zone(const Expr& zone, Source& source) {
  source.zone = find_word(zone_words(), zone)->zone;
  std::vector<CardId> listed;
  if (zone.is_word("one_of")) {
    for (const Expr& name : zone.parts) listed.push_back(catalogue_.named(name));
  } else if (zone.parts.size() > 1) {
    throw CardError(zone.line, "'{}' takes one argument", zone.text);
  } else if (zone.is_word("group") || zone.is_word("missing")) {
    for (const Entry& entry : catalogue_.entries()) {
      if (!zone.parts.empty() && !entry.group.empty() && entry.group == zone.parts[0].text)
        listed.push_back(entry.card.index);
    }
  } else if (zone.is_word("copy")) {
    if (zone.parts.empty()) throw CardError(zone.line, "copy needs a minion, as in copy(target)");
    source.original = selector(zone.parts[0].words());
    return;
  } else {
    if (!zone.parts.empty()) source.filter = filter(zone.parts[0].words());
    if (source.filter.classes != CardFilter::Classes::any)
      throw CardError(zone.line, "name the class itself inside '{}'", zone.text);
    return;
  }
  if (listed.empty()) throw CardError(zone.line, "this '{}' has no cards", zone.text);
  count_list(zone.line);
  source.lists.fill(append(program_.listed_cards, listed));
}

void Compiler::count_list(int line) {
  constexpr int max_lists = 5000;
  if (++lists_made_ > max_lists)
    throw CardError(line, "more than {} lists of random cards", max_lists);
}

void Compiler::list_collectibles(Source& source, int line) {
  const auto list_for = [&](HeroClass hero_class) {
    count_list(line);
    std::vector<CardId> listed;
    for (const CardId card : random_cards_) {
      if (program_.passes(card, source.filter) &&
          is_for(catalogue_[card].card, source.filter.classes, hero_class)) {
        listed.push_back(card);
      }
    }
    return append(program_.listed_cards, listed);
  };
  source.lists.fill(list_for(HeroClass::neutral));
  if (source.filter.classes == CardFilter::Classes::any) return;
  for (int hero_class = 1; hero_class < class_count; ++hero_class) {
    source.lists[hero_class] = list_for(static_cast<HeroClass>(hero_class));
  }
}

}  // namespace evocard::cardsim::language
