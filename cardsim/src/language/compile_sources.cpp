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
  switch (types) {
    case bit(Tag::minion): return "a minion";
    case bit(Tag::spell): return "a spell";
    case bit(Tag::weapon): return "a weapon";
    case bit(Tag::hero): return "a hero";
    case bit(Tag::power): return "a hero power";
    default: return "a minion, spell or weapon";
  }
}

/// Leaves only the `wanted` types, of a place that `holds` some.
void keep_types(CardFilter& filter, TagSet holds, TagSet wanted, int line) {
  const TagSet offered = holds & types_of(filter);
  if (offered == 0) throw CardError(line, "no such card can be there");
  if ((offered & wanted) == 0)
    throw CardError(line, "this needs {}, and these words never give one", type_names(wanted));
  filter.no_tags |= all_types & ~wanted;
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
    if (result.zone == Source::Zone::listed && expr.parts[0].kind == Expr::Kind::text)
      throw CardError(expr.line, "a named card never runs out; for either card, use one_of");
    if (result.fallback != CardId::none)
      throw CardError(expr.line, "a source has one 'or' at most");
    result.fallback = card_of_type(catalogue_.named(expr.parts[1]), wanted, expr.line);
    return result;
  }
  Source result;
  const Words words = expr.words();
  if (expr.kind == Expr::Kind::text) {
    result.lists.fill(
        append(program_.listed_cards, {card_of_type(catalogue_.named(expr), wanted, expr.line)}));
  } else if (!names_cards(words)) {
    result.filter = filter(words);
    keep_types(result.filter, all_types, wanted, expr.line);
    list_collectibles(result, expr.line);
  } else {
    read_zone(words.back(), wanted, result);
    using enum Source::Zone;
    const bool is_owned = result.zone >= missing && result.zone <= died_this_turn;
    const bool can_take = result.zone == deck || result.zone == hand;
    for (const Expr& word : words.first(words.size() - 1)) {
      const bool is_enemy = word.is_word("enemy") && is_owned;
      if (!word.parts.empty() || !(is_enemy || (word.is_word("take") && can_take))) {
        throw CardError(word.line, "'{}' cannot stand before '{}'", excerpt(word.text),
                        words.back().text);
      }
      (is_enemy ? result.of_enemy : result.takes) = true;
    }
  }
  return result;
}

void Compiler::read_zone(const Expr& zone, TagSet wanted, Source& source) {
  using enum Source::Zone;
  source.zone = find_word(zone_words(), zone)->zone;
  if (zone.parts.size() > 1 && !zone.is_word("one_of"))
    throw CardError(zone.line, "'{}' takes one argument", zone.text);
  if (source.zone == listed || source.zone == missing) return read_list(zone, wanted, source);

  TagSet holds = source.zone == deck || source.zone == hand ? playable_types : bit(Tag::minion);
  if (source.zone == copy) {
    if (!zone.parts.empty()) source.original = selector(zone.parts[0].words());
    if (!(reach(source.original) & minions))
      throw CardError(zone.line, "copy needs a minion, as in copy(target)");
    source.original.among &= minions;
  } else if (!zone.parts.empty()) {
    source.filter = plain_filter(zone.parts[0].words());
  } else if (source.zone == current_card) {
    source.filter.no_tags = 0;
  }
  if (source.zone == current_card) holds = scope_.that_card;
  if (holds == 0) throw CardError(zone.line, "there is no card here for 'that_card' to mean");
  keep_types(source.filter, holds, wanted, zone.line);
}

void Compiler::read_list(const Expr& zone, TagSet wanted, Source& source) {
  std::vector<CardId> listed;
  if (zone.is_word("one_of")) {
    for (const Expr& name : zone.parts) listed.push_back(catalogue_.named(name));
  } else if (!zone.parts.empty() && zone.parts[0].parts.empty() && !zone.parts[0].text.empty()) {
    for (const Entry& entry : catalogue_.entries()) {
      if (entry.group == zone.parts[0].text) listed.push_back(entry.card.index);
    }
  }
  if (listed.empty()) throw CardError(zone.line, "this '{}' has no cards", zone.text);
  if (source.zone == Source::Zone::missing && listed.size() > max_deck)
    throw CardError(zone.line, "'missing' takes a group of at most {} cards", max_deck);
  for (CardId& card : listed) card = card_of_type(card, wanted, zone.line);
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
  if (std::ranges::none_of(catalogue_.entries(), [&](const Entry& entry) {
        return entry.card.collectible && program_.passes(entry.card.index, source.filter);
      })) {
    throw CardError(
        line, "no collectible card matches these words; name a token in quotes or by its group");
  }
  source.lists.fill(list_for(HeroClass::neutral));
  if (source.filter.classes == CardFilter::Classes::any) return;
  for (int hero_class = 1; hero_class < class_count; ++hero_class) {
    source.lists[hero_class] = list_for(static_cast<HeroClass>(hero_class));
  }
}

}  // namespace evocard::cardsim::language
