#include "language/describe.hpp"

#include <cctype>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "language/phrasing.hpp"

namespace evocard::cardsim::language {
namespace {

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::optional<std::string_view> modifier_text(const Expr& argument) {
  if (argument.is_word("this_turn")) return " for this turn";
  if (argument.is_word("until_next_turn")) return " until your next turn";
  if (argument.is_word("left")) return " on the left";
  if (argument.is_word("far_right")) return "";
  return std::nullopt;
}

/// Describes one clause.
class Describer {
 public:
  explicit Describer(const Catalogue& catalogue) : catalogue_(catalogue), phrasing_(catalogue) {}

  std::string clause(const Clause& clause) {
    if (clause.kind == "costs_less" && clause.head)
      return "Cheaper by " + phrasing_.amount(*clause.head);
    const std::string lead = opening(clause);
    const std::string text = outcome(clause);
    return lead + (lead.empty() || lead.ends_with(": ") ? capitalised(text) : text);
  }

  std::string outcome(const Clause& clause) {
    if (clause.target) phrasing_.introduce_target(clause.target->words());
    const std::string condition = clause.condition ? proviso(*clause.condition) + ", " : "";
    return condition + statements(clause.effects);
  }

 private:
  std::string opening(const Clause& clause) {
    if (clause.head) {
      return fmt::format(
          "{}{}, ", clause.from_deck ? "From your deck: " + clause.kind : capitalised(clause.kind),
          event(clause.head->words()));
    }
    if (clause.kind == "cast") return "";
    if (clause.kind == "aura") return "While in play: ";
    return capitalised(boost::replace_all_copy(clause.kind, "_", " ")) + ": ";
  }

  std::string event(Words words) {
    const auto verb =
        std::ranges::find_if(words, [](const Expr& word) { return find_event(word) != nullptr; });
    const EventWord& word = *find_event(*verb);
    const bool is_you = words[0].is_word("you");
    const Words object(verb + 1, words.end());
    std::string text =
        fmt::format(" {} {}", is_you ? "you" : phrasing_.characters(Words(words.begin(), verb)),
                    boost::replace_first_copy(std::string(word.english), "~", is_you ? "" : "s"));
    if (word.object == EventWord::Object::card) text += " " + phrasing_.cards(object);
    if (word.object == EventWord::Object::character && !object.empty())
      text += " " + phrasing_.characters(object);
    return text;
  }

  std::string proviso(const Expr& condition) {
    if (condition.is_operation("no")) return "unless " + phrasing_.condition(condition.parts[0]);
    return "if " + phrasing_.condition(condition);
  }

  std::string statements(std::span<const Statement> list) {
    std::vector<std::string> parts;
    for (const Statement& each : list) parts.push_back(statement(each));
    return fmt::format("{}", fmt::join(parts, ", then "));
  }

  std::string statement(const Statement& statement) {
    if (statement.word == "enemy") return "as your opponent, " + statements(statement.body);
    if (statement.word != "if" && statement.word != "repeat" && statement.word != "each")
      return effect(statement);
    const Expr& argument = statement.arguments[0];
    std::string text = statement.word == "if" ? proviso(argument)
                       : statement.word == "repeat"
                           ? phrasing_.amount(argument) + " times"
                           : "for " + phrasing_.characters(argument.words());
    text += ", " + statements(statement.body);
    return statement.otherwise.empty() ? text
                                       : text + "; otherwise " + statements(statement.otherwise);
  }

  std::string argument_text(const EffectWord& word, char letter, const Expr& argument) {
    switch (letter) {
      case 'S': return phrasing_.characters(argument.words());
      case 'C': return phrasing_.source(argument);
      case 'F': return phrasing_.cards(argument.words());
      case 'P': return phrasing_.pair(argument);
      case 'K': return Phrasing::keywords(argument.words());
      case 'k': return " and " + Phrasing::keywords(argument.words());
      case 'v':
        return fmt::format(fmt::runtime(word.op == Op::change_cost ? ", down to {}" : ", {} times"),
                           phrasing_.amount(argument));
      default: return phrasing_.amount(argument);
    }
  }

  std::string effect(const Statement& statement) {
    const EffectWord& word = *find_word(effect_words(), statement.word);
    std::vector<std::string> arguments;
    std::string ending;
    for (const Expr& argument : statement.arguments) {
      if (const auto modifier = modifier_text(argument)) {
        ending += *modifier;
      } else if (word.op == Op::offer && !arguments.empty()) {
        arguments[0] += " or " + phrasing_.source(argument);
      } else {
        arguments.push_back(argument_text(word, word.signature[arguments.size()], argument));
      }
    }
    std::string text = fill_in(word.english, arguments);
    for (const Clause& granted : statement.granted)
      text += fmt::format(" \"{}\"", Describer(catalogue_).clause(granted));
    text += ending;
    return statement.body.empty() ? text : text + " and " + statements(statement.body);
  }

  const Catalogue& catalogue_;
  Phrasing phrasing_;
};

}  // namespace

std::string describe_card(const Entry& entry, const Catalogue& catalogue) {
  std::vector<std::string> sentences;
  if (entry.card.secret) sentences.emplace_back("Secret");
  for (const TraitWord& keyword : keyword_words()) {
    if ((entry.traits & bit(keyword.trait)) != 0) sentences.emplace_back(keyword.english);
  }
  if (entry.spell_damage > 0)
    sentences.push_back(fmt::format("Spell Damage +{}", entry.spell_damage));
  for (const Clause& clause : entry.clauses)
    sentences.push_back(Describer(catalogue).clause(clause));
  if (entry.overload > 0) sentences.push_back(fmt::format("Overload {}", entry.overload));
  return sentences.empty() ? "" : fmt::format("{}.", fmt::join(sentences, ". "));
}

std::string describe_option(const Entry& entry, int option, const Catalogue& catalogue) {
  for (const Clause& clause : entry.clauses) {
    if (clause.kind == "option" && option-- == 0) return Describer(catalogue).outcome(clause);
  }
  return "";
}

}  // namespace evocard::cardsim::language
