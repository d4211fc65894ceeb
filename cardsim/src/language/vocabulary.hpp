#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "evocard/cardsim/detail/program.hpp"
#include "evocard/cardsim/detail/state.hpp"
#include "evocard/support/text.hpp"
#include "language/syntax.hpp"

// The words of the card language: what each compiles to, and how it reads in a description.
// A new effect is a line in `effect_words` and a case in the interpreter.
namespace evocard::cardsim::language {

using namespace detail;  // The compiler's whole job is to build these types.

struct TraitWord {
  std::string_view word;
  Trait trait;
  std::string_view english;
};
std::span<const TraitWord> keyword_words();
std::span<const TraitWord> race_words();

struct EffectWord {
  std::string_view word;
  Op op;
  /// A letter for each argument; a small one may be left out. S characters, V value, P pair,
  /// C card source, F card filter, K keywords. Then what may follow: + more sources, t this_turn,
  /// n until_next_turn, @ a place, { a block.
  std::string_view signature;
  /// With the placeholders of `fill_in`. What follows a | is for a negative amount.
  std::string_view english;
  OfferKind offer = OfferKind::to_hand;
};
std::span<const EffectWord> effect_words();

struct ValueWord {
  std::string_view word;
  Value::Op op;
  std::string_view signature;
  std::string_view english;
  std::string_view as_condition;  ///< Where "... is above 0" would read badly.
};
std::span<const ValueWord> value_words();

/// The verb of `when SUBJECT VERB OBJECT`, which may end in the third person's s.
struct EventWord {
  enum class Object : std::uint8_t { none, card, character };
  std::string_view word;
  std::string_view third_person;
  Trait when;
  std::optional<Trait> after;
  Object object;
  std::string_view english;  ///< The verb's s goes at the ~.
  Characters subjects;       ///< The kinds of character that can do it.
};
std::span<const EventWord> event_words();
const EventWord* find_event(const Expr& verb);
std::string known_events();

struct ZoneWord {
  std::string_view word;
  Source::Zone zone;
  std::string_view english;
};
std::span<const ZoneWord> zone_words();

struct TagWord {
  std::string_view word;
  Tag tag;
  std::string_view english;
};
std::span<const TagWord> tag_words();

/// What a clause starts with, and what narrows characters beside the words of the tables above.
std::span<const std::string_view> ability_words();
std::span<const std::string_view> character_words();

template <class Entry>
const Entry* find_word(std::span<const Entry> table, std::string_view word) {
  const auto found = std::ranges::find(table, word, &Entry::word);
  return found == table.end() ? nullptr : &*found;
}

template <class Entry>
const Entry* find_word(std::span<const Entry> table, const Expr& expr) {
  return expr.kind == Expr::Kind::word ? find_word(table, expr.text) : nullptr;
}

/// The end of a message about a word that is not in the table.
template <class Entry>
std::string suggestion(std::span<const Entry> table, std::string_view typed) {
  std::vector<std::string> words;
  for (const Entry& entry : table) words.emplace_back(entry.word);
  return did_you_mean(typed, words);
}

/// "minion" for "minions"; other words as they are.
std::string_view singular(std::string_view word);

/// Whether the effect passes over heroes.
bool is_for_minions(Op op);

/// Whether the words name cards somewhere, as `enemy deck(minion)` does, rather than characters.
bool names_cards(Words words);

}  // namespace evocard::cardsim::language
