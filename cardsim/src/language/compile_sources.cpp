// Where an effect gets its cards.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {
namespace {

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

std::string_view type_names(TagSet types) {
  if (types == bit(Tag::minion)) return "a minion";
  if (types == bit(Tag::spell)) return "a spell";
  if (types == bit(Tag::weapon)) return "a weapon";
  if (types == bit(Tag::hero)) return "a hero";
  return types == bit(Tag::power) ? "a hero power" : "a minion, spell or weapon";
}

/// Leaves only the `wanted` types, of a place that `holds` some.
void keep_types(CardFilter& filter, TagSet holds, TagSet wanted, int line) {
  const TagSet offered = holds & types_of(filter);
  if (offered == 0) throw CardError(line, "no such card can be there");
  if ((offered & wanted) == 0)
    throw CardError(line, "this needs {}, and these words never give one", type_names(wanted));
  filter.no_tags |= all_types & ~wanted;
}

source::Listed same_for_every_class(Slice<CardId> cards) {
  source::Listed listed;
  listed.by_class.fill(cards);
  return listed;
}

/// Applies a word such as `enemy` or `take`. Returns false if it cannot stand before that zone.
bool apply_prefix(const Expr& word, Source::Kind& kind) {
  using namespace source;
  const auto sets = [&](std::string_view prefix, bool& flag) {
    flag |= word.is_word(prefix);
    return word.is_word(prefix);
  };
  const Overloaded apply{
      [&](OneOf<source::Deck, Hand> auto& zone) {
        return sets("enemy", zone.of_enemy) || sets("take", zone.takes);
      },
      [&](OneOf<Missing, Graveyard> auto& zone) { return sets("enemy", zone.of_enemy); },
      [](OneOf<Listed, ThatCard, Copy> auto&) { return false; },
  };
  return word.parts.empty() && std::visit(apply, kind);
}

}  // namespace

CardId Compiler::card_of_type(CardId card, TagSet wanted, int line) const {
  if ((program_[card].tags & wanted) == 0) {
    throw CardError(line, "this needs {}, which \"{}\" is not", type_names(wanted),
                    catalogue_[card].label);
  }
  return card;
}

Source Compiler::source(const Expr& expr, TagSet wanted) {
  if (expr.is_operation("or")) {
    Source result = source(expr.parts[0], wanted);
    if (expr.parts[0].kind == Expr::Kind::text)
      throw CardError(expr.line, "a named card never runs out; for either card, use one_of");
    if (result.fallback != CardId::none)
      throw CardError(expr.line, "a source has one 'or' at most");
    result.fallback = card_of_type(catalogue_.named(expr.parts[1]), wanted, expr.line);
    return result;
  }
  if (expr.kind == Expr::Kind::text) {
    const CardId card = card_of_type(catalogue_.named(expr), wanted, expr.line);
    return {same_for_every_class(append(program_.listed_cards, {card}))};
  }
  const Words words = expr.words();
  if (!names_cards(words)) {
    CardFilter kind = filter(words);
    keep_types(kind, all_types, wanted, expr.line);
    return {collectibles(kind, expr.line)};
  }
  Source result{zone(words.back(), wanted)};
  for (const Expr& word : words.first(words.size() - 1)) {
    if (!apply_prefix(word, result.kind))
      throw CardError(word.line, "'{}' cannot stand before '{}'", excerpt(word.text),
                      words.back().text);
  }
  return result;
}

Source::Kind Compiler::zone(const Expr& word, TagSet wanted) {
  using Zone = ZoneWord::Zone;
  if (word.parts.size() > 1 && !word.is_word("one_of"))
    throw CardError(word.line, "'{}' takes one argument", word.text);
  switch (find_word(zone_words(), word)->zone) {
    case Zone::list: return same_for_every_class(named_cards(word, wanted));
    case Zone::missing: return source::Missing{named_cards(word, wanted)};
    case Zone::deck: return source::Deck{zone_filter(word, playable_types, wanted)};
    case Zone::hand: return source::Hand{zone_filter(word, playable_types, wanted)};
    case Zone::graveyard: return source::Graveyard{zone_filter(word, bit(Tag::minion), wanted)};
    case Zone::died_this_turn:
      return source::Graveyard{.filter = zone_filter(word, bit(Tag::minion), wanted),
                               .only_this_turn = true};
    case Zone::that_card: return source::ThatCard{zone_filter(word, scope_.that_card, wanted)};
    case Zone::copy: break;
  }
  Selector original = word.parts.empty() ? Selector() : selector(word.parts[0].words());
  if (!(selectable(original) & minions))
    throw CardError(word.line, "copy needs a minion, as in copy(target)");
  original.among &= minions;
  CardFilter any_card;
  keep_types(any_card, bit(Tag::minion), wanted, word.line);
  return source::Copy{original};
}

CardFilter Compiler::zone_filter(const Expr& word, TagSet holds, TagSet wanted) {
  CardFilter result = word.parts.empty() ? CardFilter() : plain_filter(word.parts[0].words());
  // Unlike the word `card`, a bare `that_card` can be a hero power.
  if (word.parts.empty() && word.is_word("that_card")) result.no_tags = 0;
  if (holds == 0) throw CardError(word.line, "there is no card here for 'that_card' to mean");
  keep_types(result, holds, wanted, word.line);
  return result;
}

Slice<CardId> Compiler::named_cards(const Expr& word, TagSet wanted) {
  std::vector<CardId> listed;
  if (word.is_word("one_of")) {
    for (const Expr& name : word.parts) listed.push_back(catalogue_.named(name));
  } else if (!word.parts.empty() && word.parts[0].parts.empty() && !word.parts[0].text.empty()) {
    for (const Entry& entry : catalogue_.entries()) {
      if (entry.group == word.parts[0].text) listed.push_back(entry.card.index);
    }
  }
  if (listed.empty()) throw CardError(word.line, "this '{}' has no cards", word.text);
  if (word.is_word("missing") && listed.size() > max_deck)
    throw CardError(word.line, "'missing' takes a group of at most {} cards", max_deck);
  for (CardId& card : listed) card = card_of_type(card, wanted, word.line);
  count_list(word.line);
  return append(program_.listed_cards, listed);
}

void Compiler::count_list(int line) {
  constexpr int max_lists = 5000;
  if (++lists_made_ > max_lists)
    throw CardError(line, "more than {} lists of random cards", max_lists);
}

source::Listed Compiler::collectibles(const CardFilter& kind, int line) {
  const auto list_for = [&](HeroClass hero_class) {
    count_list(line);
    std::vector<CardId> listed;
    for (const CardId card : random_cards_) {
      if (program_.passes(card, kind) && is_for(catalogue_[card].card, kind.classes, hero_class)) {
        listed.push_back(card);
      }
    }
    return append(program_.listed_cards, listed);
  };
  if (std::ranges::none_of(catalogue_.entries(), [&](const Entry& entry) {
        return entry.card.collectible && program_.passes(entry.card.index, kind);
      })) {
    throw CardError(
        line, "no collectible card matches these words; name a token in quotes or by its group");
  }
  source::Listed lists = same_for_every_class(list_for(HeroClass::neutral));
  lists.by_enemy_class = kind.classes == CardFilter::Classes::enemy;
  if (kind.classes == CardFilter::Classes::any) return lists;
  for (int number = 0; number < class_count; ++number) {
    if (const auto each = static_cast<HeroClass>(number); each != HeroClass::neutral)
      lists.by_class[number] = list_for(each);
  }
  return lists;
}

}  // namespace evocard::cardsim::language
