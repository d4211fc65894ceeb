#include "language/phrasing.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace evocard::cardsim::language {
namespace {

std::string with_article(const std::string& text) {
  return (std::string_view("aeiouAEIOU").find(text.front()) == std::string_view::npos ? "a "
                                                                                      : "an ") +
         text;
}

std::string spaced(std::string_view word) {
  return boost::replace_all_copy(std::string(word), "_", " ");
}

bool is_anchor(const Expr& word) {
  return word.is_word("self") || word.is_word("target") || word.is_word("it");
}

/// The anchor that the phrase is about, as opposed to one that it leaves out.
const Expr* subject_anchor(Words words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (is_anchor(words[i]) && (i == 0 || !words[i - 1].is_word("not"))) return &words[i];
  }
  return nullptr;
}

const ValueWord* value_word(Words words) {
  const bool is_short = words.size() == 1 || (words.size() == 2 && words[0].is_word("enemy"));
  return is_short ? find_word(value_words(), words.back()) : nullptr;
}

}  // namespace

std::string of_the_opponent(std::string text) {
  boost::replace_all(text, "your ", "the enemy's ");
  boost::replace_all(text, "you have", "your opponent has");
  return text;
}

std::string fill_in(std::string_view pattern, const std::vector<std::string>& arguments) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '{') {
      text += pattern[i];
      continue;
    }
    if (const auto index = static_cast<std::size_t>(pattern[i + 1] - '0'); index < arguments.size())
      text += arguments[index];
    i += 2;
  }
  return text;
}

std::string Phrasing::card_name(const Expr& name) const {
  const Card& card = catalogue_[catalogue_.named(name)].card;
  const bool has_stats = card.type == CardType::minion || card.type == CardType::weapon;
  return has_stats ? fmt::format("{} ({}/{})", card.name, card.attack, card.health) : card.name;
}

void Phrasing::introduce_target(Words words) {
  target_ = characters(words);
  target_is_new_ = true;
}

std::string Phrasing::anchor(const Expr& word) {
  if (word.is_word("self")) return "this";
  if (word.is_word("it")) return "it";
  return std::exchange(target_is_new_, false) ? std::exchange(target_, "the target") : target_;
}

void Phrasing::add_word(const Expr& word, bool negated, NounPhrase& phrase) {
  const std::string_view stem = singular(word.text);
  const TraitWord* const race = find_word(race_words(), stem);
  const TraitWord* const keyword = find_word(keyword_words(), word);
  phrase.plural |= stem != word.text;
  if (word.kind == Expr::Kind::text) {
    phrase.after +=
        (negated ? " except " : " called ") + catalogue_[catalogue_.named(word)].card.name;
  } else if (is_anchor(word)) {
    if (negated) phrase.after += " except " + anchor(word);
  } else if (race != nullptr && negated) {
    phrase.before += fmt::format("non-{} ", race->english);
  } else if (race != nullptr) {
    phrase.noun = race->english;
  } else if (!negated && (stem == "minion" || stem == "hero" || stem == "character")) {
    if (phrase.noun.empty()) phrase.noun = stem;
  } else if (keyword != nullptr) {
    phrase.before += fmt::format("{}{} ", negated ? "non-" : "", keyword->english);
  } else if (word.is_word("adjacent")) {
    phrase.after += " next to " + (word.parts.empty() ? "this" : anchor(word.parts[0]));
  } else if (word.text.starts_with("attack_")) {
    const bool at_most = word.is_word("attack_up_to") != negated;
    phrase.after += fmt::format(" of at {} {} Attack", at_most ? "most" : "least",
                                word.parts[0].number + (negated ? (at_most ? -1 : 1) : 0));
  } else {
    phrase.before +=
        fmt::format("{}{} ", negated ? (word.is_word("damaged") ? "un" : "non-") : "", stem);
  }
}

Phrasing::NounPhrase Phrasing::noun_phrase(Words words) {
  NounPhrase phrase;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].is_word("not") || words[i].is_word("random") ||
        words[i].kind == Expr::Kind::number)
      continue;
    add_word(words[i], i > 0 && words[i - 1].is_word("not"), phrase);
  }
  if (phrase.noun.empty()) phrase.noun = "character";
  return phrase;
}

std::string Phrasing::characters(Words words) {
  if (words.size() == 1 && words[0].is_word("you")) return "your hero";
  if (words.size() == 1 && words[0].is_word("opponent")) return "the enemy hero";
  if (const Expr* named = subject_anchor(words)) return anchor(*named);
  const auto [before, noun, after, plural] = noun_phrase(words);
  const std::string text = before + noun + (plural ? (noun == "hero" ? "es" : "s") : "") + after;
  if (!words[0].is_word("random"))
    return plural ? "all " + text
                  : boost::replace_first_copy(with_article(text), "an other", "another");
  const bool counted = words.size() > 1 && words[1].kind == Expr::Kind::number;
  return fmt::format("{} random {}", counted ? words[1].text : "a", text);
}

std::string Phrasing::cards(Words words, bool plural) {
  NounPhrase phrase{"", "card", "", plural};
  for (const Expr& word : words) {
    const std::string_view stem = singular(word.text);
    const TagWord* const tag = find_word(tag_words(), stem);
    phrase.plural |= stem != word.text;
    if (word.kind == Expr::Kind::text) return card_name(word);
    if (const TraitWord* race = find_word(race_words(), stem)) {
      phrase.noun = race->english;
    } else if (tag != nullptr && tag->tag <= Tag::secret) {
      phrase.noun = tag->english;
    } else if (word.is_word("cost")) {
      phrase.before += fmt::format("{}-cost ", word.parts[0].number);
    } else if (word.is_word("usable")) {
      phrase.after = " of your class or neutral";
    } else if (word.text.ends_with("_class")) {
      phrase.after =
          word.is_word("enemy_class") ? " of the enemy's class" : " of a class not yours";
    } else if (stem != "card") {
      phrase.before +=
          word.is_word("not") ? "non-" : spaced(tag != nullptr ? tag->english : stem) + " ";
    }
  }
  const std::string text = phrase.before + phrase.noun + (phrase.plural ? "s" : "") + phrase.after;
  return phrase.plural ? text : with_article(text);
}

std::string Phrasing::source(const Expr& expr) {
  if (expr.is_operation("or"))
    return fmt::format("{}, or failing that {}", source(expr.parts[0]), card_name(expr.parts[1]));
  const Words words = expr.words();
  if (!names_cards(words)) return cards(words);
  const Expr& place = words.back();
  const std::string_view english = find_word(zone_words(), place)->english;
  if (place.is_word("that_card")) return std::string(english);
  if (place.is_word("copy")) return "a copy of " + characters(place.parts[0].words());
  if (place.is_word("group")) return fmt::format("{} {}", english, spaced(place.parts[0].text));
  if (place.is_word("missing"))
    return fmt::format("one of the {} {}", spaced(place.parts[0].text), english);
  if (place.is_word("one_of")) {
    std::vector<std::string> names;
    for (const Expr& name : place.parts) names.push_back(card_name(name));
    return fmt::format("{}", fmt::join(names, " or "));
  }
  const auto has = [&](std::string_view word) {
    return std::ranges::any_of(words, [&](const Expr& each) { return each.is_word(word); });
  };
  const std::string where =
      has("enemy") ? of_the_opponent(std::string(english)) : std::string(english);
  const std::string what = cards(place.parts.empty() ? Words() : place.parts[0].words());
  return has("take") ? fmt::format("{} from{}", what, where.substr(2))
                     : fmt::format("a copy of {} {}", what, where);
}

std::string Phrasing::named_value(std::string_view english, Words words) {
  const Expr& call = words.back();
  const std::string_view signature = find_word(value_words(), call)->signature;
  std::vector<std::string> arguments;
  arguments.reserve(call.parts.size());
  for (const Expr& part : call.parts) {
    arguments.push_back(signature == "S" ? characters(part.words())
                                         : (signature == "N" ? card_name(part) : amount(part)));
  }
  return fill_in(words.size() == 2 ? of_the_opponent(std::string(english)) : std::string(english),
                 arguments);
}

std::string Phrasing::amount(const Expr& expr) {
  if (expr.kind == Expr::Kind::number) return std::to_string(expr.number);
  if (expr.kind == Expr::Kind::operation) {
    if (expr.text != "+" && expr.text != "-" && expr.text != "*")
      return fmt::format("(1 if {})", condition(expr));
    const std::string left = expr.parts.size() == 2 ? amount(expr.parts[0]) + " " : "";
    return fmt::format("({}{} {})", left,
                       expr.text == "+" ? "plus" : (expr.text == "-" ? "minus" : "times"),
                       amount(expr.parts.back()));
  }
  const Expr& counted = expr.is_word("count") ? expr.parts[0] : expr;
  const Words words = counted.words();
  if (const ValueWord* word = value_word(words)) return named_value(word->english, words);
  if (names_cards(words)) {
    return "the count of " +
           boost::replace_first_copy(source(counted), "a copy of a card", "cards");
  }
  const auto [before, noun, after, plural] = noun_phrase(words);
  return fmt::format("the count of {}{}s{}", before, noun, after);
}

std::string Phrasing::pair(const Expr& expr) {
  const auto signed_amount = [&](const Expr& part) {
    return (part.number < 0 ? "" : "+") + amount(part);
  };
  const auto is_zero = [](const Expr& part) {
    return part.kind == Expr::Kind::number && part.number == 0;
  };
  const std::string attack = signed_amount(expr.parts[0]);
  return is_zero(expr.parts[1]) ? attack + " Attack" : attack + "/" + signed_amount(expr.parts[1]);
}

std::string Phrasing::condition(const Expr& expr) {
  if (expr.is_operation("no")) return "not so that " + condition(expr.parts[0]);
  if (expr.is_operation("and") || expr.is_operation("or")) {
    const std::string left = condition(expr.parts[0]);
    return fmt::format("{} {} {}", left, expr.text, condition(expr.parts[1]));
  }
  static constexpr auto comparisons =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"<", "is under"},
                                                                    {"<=", "is at most"},
                                                                    {">", "is over"},
                                                                    {">=", "is at least"},
                                                                    {"=", "is"}});
  for (const auto& [symbol, english] : comparisons) {
    if (!expr.is_operation(symbol)) continue;
    const std::string left = amount(expr.parts[0]);
    return fmt::format("{} {} {}", left, english, amount(expr.parts[1]));
  }
  const Words words = expr.words();
  const ValueWord* const word = value_word(words);
  if (word != nullptr && !word->as_condition.empty()) return named_value(word->as_condition, words);
  if (word != nullptr || expr.is_word("count") || expr.kind == Expr::Kind::operation ||
      expr.kind == Expr::Kind::number) {
    return amount(expr) + " is above 0";
  }
  if (names_cards(words))
    return "there is " + boost::replace_first_copy(source(expr), "a copy of ", "");
  const Expr* const named = subject_anchor(words);
  if (named == nullptr) return "there is " + characters(words);
  const std::string subject = anchor(*named);
  const auto [before, noun, after, plural] = noun_phrase(words);
  if (noun == "character" && !before.empty())
    return fmt::format("{} is {}{}", subject, trim(before), after);
  return before.empty() && noun == "character"
             ? subject + " is still there"
             : subject + " is " + with_article(before + noun + after);
}

std::string Phrasing::keywords(Words words) {
  std::vector<std::string> names;
  for (const Expr& word : words) {
    const TraitWord& keyword = *find_word(keyword_words(), word);
    const bool is_sentence = keyword.trait >= Trait::elusive && keyword.trait != Trait::frozen;
    names.push_back(fmt::format(fmt::runtime(is_sentence ? "\"{}\"" : "{}"), keyword.english));
  }
  return fmt::format("{}", fmt::join(names, " and "));
}

}  // namespace evocard::cardsim::language
