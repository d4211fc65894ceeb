// Statements and their arguments.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {
namespace {

bool allows(const EffectWord& word, char feature) {
  return word.signature.find(feature) != std::string_view::npos;
}

/// Takes durations and places off the end of the arguments.
Words read_modifiers(const EffectWord& word, Words arguments, Effect& effect) {
  const std::size_t given = arguments.size();
  for (; !arguments.empty(); arguments = arguments.first(arguments.size() - 1)) {
    const Expr& last = arguments.back();
    char feature = '@';
    if (last.is_word("this_turn")) {
      effect.duration = Duration::this_turn;
      feature = 't';
    } else if (last.is_word("until_next_turn")) {
      effect.duration = Duration::until_next_turn;
      feature = 'n';
    } else if (last.is_word("left") || last.is_word("far_right")) {
      effect.place = last.is_word("left") ? Place::left : Place::far_right;
    } else {
      break;
    }
    if (arguments.size() != given)
      throw CardError(last.line, "{} takes one duration or place at most", word.word);
    if (!allows(word, feature) || !last.parts.empty())
      throw CardError(last.line, "{} does not take '{}'", word.word, last.text);
  }
  return arguments;
}

/// The types of card that the effect can use.
TagSet wanted_types(const EffectWord& word) {
  if (word.op == Op::equip) return bit(Tag::weapon);
  if (word.op == Op::replace_hero) return bit(Tag::hero);
  if (word.op == Op::replace_power || word.offer == OfferKind::power) return bit(Tag::power);
  if (word.offer == OfferKind::cast || word.offer == OfferKind::mix) return bit(Tag::spell);
  const bool is_for_hand = word.op == Op::offer && word.offer == OfferKind::to_hand;
  return is_for_hand || word.op == Op::add_to_hand || word.op == Op::shuffle_in ? playable_types
                                                                                : bit(Tag::minion);
}

std::string usage(const EffectWord& word, std::string_view letters) {
  std::string list;
  for (const char letter : letters) {
    constexpr std::string_view kinds = "SVvPCFKk";
    constexpr std::array names{"characters", "amount", "[amount]", "+attack/+health",
                               "card",       "cards",  "keywords", "[keywords]"};
    list.append(list.empty() ? "" : ", ").append(names.at(kinds.find(letter)));
  }
  return fmt::format("{}({})", word.word, list);
}

}  // namespace

Slice Compiler::add_block(std::vector<Effect> block) {
  auto followers = static_cast<std::uint32_t>(block.size());
  for (Effect& each : block) each.followers = --followers;
  return append(program_.effects, block);
}

Slice Compiler::effects(std::span<const Statement> statements) {
  const int unfinished = scope_.unfinished_blocks;
  std::vector<Effect> compiled;
  compiled.reserve(statements.size());
  for (const Statement& statement : statements) {
    const bool has_more_to_do = &statement != &statements.back() || statement.word == "repeat";
    scope_.unfinished_blocks = unfinished + (has_more_to_do ? 1 : 0);
    compiled.push_back(effect(statement));
  }
  scope_.unfinished_blocks = unfinished;
  return add_block(std::move(compiled));
}

Effect Compiler::control(const Statement& statement) {
  const Scope outer = scope_;
  Effect result;
  if (statement.word == "enemy") {
    result.op = Op::as_enemy;
    scope_.may_ask = false;
  } else if (statement.word == "each") {
    result.op = Op::each;
    result.who = selector(statement.arguments[0].words());
    scope_.it = kinds_in(reach(result.who));
    scope_.may_ask = false;
  } else {
    result.op = statement.word == "if" ? Op::branch : Op::repeat;
    result.first = value(statement.arguments[0]);
  }
  result.body = effects(statement.body);
  result.otherwise = effects(statement.otherwise);
  scope_ = outer;
  return result;
}

Slice Compiler::block_of(const Statement& statement, Op op) {
  if (statement.body.empty()) return {};
  const Scope outer = scope_;
  scope_.may_ask = false;
  if (op == Op::summon) {
    scope_.it = minions;
  } else {
    scope_.has_held_card = true;
  }
  if (op == Op::draw) scope_.that_card = playable_types;
  const Slice block = effects(statement.body);
  scope_ = outer;
  return block;
}

Effect Compiler::effect(const Statement& statement) {
  const std::string& name = statement.word;
  if (name == "if" || name == "repeat" || name == "each" || name == "enemy")
    return control(statement);
  const EffectWord* const word = find_word(effect_words(), name);
  if (word == nullptr) {
    throw CardError(statement.line, "unknown effect '{}'{}", excerpt(name),
                    suggestion(effect_words(), name));
  }
  check_place(*word, statement.line);
  if (!statement.body.empty() && !allows(*word, '{'))
    throw CardError(statement.line, "{} takes no block", name);

  Effect result;
  result.op = word->op;
  result.offer_kind = static_cast<std::uint8_t>(word->offer);
  if (name == "freeze") result.keywords = bit(Trait::frozen);
  read_arguments(*word, statement, result);
  result.who.helps = word->op == Op::buff || word->op == Op::heal;
  check_characters(*word, result, statement.line);
  check_amounts(*word, result, statement.line);
  check_cards(*word, result, statement.line);
  result.body = block_of(statement, word->op);
  if (word->op == Op::grant) result.enchantment = enchantment(statement, reach(result.who));
  return result;
}

void Compiler::read_arguments(const EffectWord& word, const Statement& statement, Effect& effect) {
  Words arguments = read_modifiers(word, statement.arguments, effect);
  const std::string_view letters = word.signature.substr(0, word.signature.find_first_of("+tn@{"));
  std::optional<CardId> vessel;
  if (word.offer == OfferKind::mix) {
    if (arguments.size() != 2)
      throw CardError(statement.line, "expected mix(ingredients, \"Potion\")");
    vessel = catalogue_.named(arguments[1]);
    arguments = arguments.first(1);
  }
  const auto least = std::ranges::count_if(letters, [](char letter) { return letter < 'a'; });
  const auto most = allows(word, '+') ? max_offer : std::ssize(letters);
  if (std::ssize(arguments) < least || std::ssize(arguments) > most) {
    throw CardError(statement.line, "expected {}", usage(word, letters));
  }

  if (letters.starts_with("Cv")) effect.first = always;
  std::vector<Source> sources;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Expr& argument = arguments[i];
    const char letter = letters[std::min(i, letters.size() - 1)];
    const char previous = i > 0 && i < letters.size() ? letters[i - 1] : ' ';
    switch (letter) {
      case 'S': (previous == 'S' ? effect.whom : effect.who) = selector(argument.words()); break;
      case 'C': sources.push_back(source(argument, wanted_types(word))); break;
      case 'F': effect.filter = plain_filter(argument.words()); break;
      case 'K':
      case 'k': effect.keywords = keywords(argument.words()); break;
      case 'P':
        if (!argument.is_operation("/"))
          throw CardError(argument.line, "expected {}", usage(word, letters));
        effect.first = value(argument.parts[0]);
        effect.second = value(argument.parts[1]);
        break;
      default: (previous == 'V' ? effect.second : effect.first) = value(argument);
    }
  }
  effect.sources = append(program_.sources, sources);
  if (vessel) {
    after_all_cards_.emplace_back(
        [this, vessel = *vessel, ingredients = sources[0].lists[0], line = statement.line] {
          add_potions(vessel, ingredients, line);
        });
  }
}

}  // namespace evocard::cardsim::language
