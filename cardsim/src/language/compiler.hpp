#pragma once

#include <array>
#include <functional>

#include "language/catalogue.hpp"
#include "language/scope.hpp"
#include "language/vocabulary.hpp"

namespace evocard::cardsim::language {

/// Turns the catalogue's cards into a Program. The members are grouped by the file that defines
/// them; all throw CardError.
class Compiler {
 public:
  /// Random cards come from the collectible ones, or only from `random_cards` if there are any.
  Compiler(const Catalogue& catalogue, std::span<const std::string> random_cards, Program& program);

  /// Returns every card by its CardId: the catalogue's, then enchantments and potions.
  /// Throws InputError with the file and the line.
  std::vector<Card> compile();

 private:
  // compile_cards.cpp
  void compile_card(const Entry& entry);
  /// `self` is who bears the abilities while they are in play.
  void compile_clauses(std::span<const Clause> clauses, Rules& rules, Characters self);
  Mode mode(const Clause& clause, CardType type);
  void choose_listing(Rules& rules) const;
  void add_discount(const Clause& clause, int& discounts, Rules& rules);
  CardId enchantment(const Statement& grant, Characters hosts);
  CardId add_card(Card card, const Rules& rules, int line);

  // compile_triggers.cpp
  Ability trigger(const Clause& clause, const Rules& rules);
  void read_event(const Clause& clause, Words words, Ability& ability);
  void check_heard(const Ability& ability, const Rules& rules, int line) const;

  // compile_auras.cpp
  void add_aura(const Clause& clause, std::vector<Ability>& abilities, Rules& rules);

  // compile_potions.cpp
  void add_potions(CardId vessel, Slice ingredients, int line);
  void check_ingredients(CardId vessel, std::span<const CardId> cards, int line) const;
  void add_potion(CardId vessel, CardId first, CardId second, int line);

  // compile_effects.cpp
  Slice effects(std::span<const Statement> statements);
  Slice add_block(std::vector<Effect> block);
  Effect effect(const Statement& statement);
  Effect control(const Statement& statement);
  Slice block_of(const Statement& statement, Op op);
  void read_arguments(const EffectWord& word, const Statement& statement, Effect& effect);

  // check_effects.cpp
  void check_place(const EffectWord& word, int line) const;
  void check_characters(const EffectWord& word, Effect& effect, int line) const;
  void check_amounts(const EffectWord& word, const Effect& effect, int line) const;
  void check_cards(const EffectWord& word, Effect& effect, int line) const;

  // compile_values.cpp
  ValueId value(const Expr& expr);
  /// A value that is asked for outside play, where there is no chance.
  ValueId certain_value(const std::optional<Expr>& expr);
  /// One that decides a player's moves, and so cannot read what is hidden from that player.
  ValueId value_for_moves(const std::optional<Expr>& expr);
  ValueId operation(const Expr& expr);
  ValueId named_value(const ValueWord& word, const Expr& expr, bool of_enemy);
  ValueId add_value(const Value& node);

  // compile_phrases.cpp
  Selector selector(Words words);
  Selector certain_selector(Words words);
  /// Who it can ever select.
  [[nodiscard]] Characters reach(const Selector& selector) const;
  std::optional<Test> test(const Expr& word);
  void check_anchor(Anchor anchor, const Expr& word) const;
  CardFilter filter(Words words);
  /// For cards that are at hand, which no word about the player's class can narrow.
  CardFilter plain_filter(Words words);
  static TraitSet keywords(Words words);

  // compile_sources.cpp
  /// It gives only cards of the `wanted` types.
  Source source(const Expr& expr, TagSet wanted);
  void read_zone(const Expr& zone, TagSet wanted, Source& source);
  void read_list(const Expr& zone, TagSet wanted, Source& source);
  [[nodiscard]] CardId card_of_type(CardId card, TagSet wanted, int line) const;
  void list_collectibles(Source& source, int line);
  void count_list(int line);

  template <class T>
  static Slice append(std::vector<T>& table, const std::vector<T>& items) {
    const Slice run{static_cast<std::uint32_t>(table.size()),
                    static_cast<std::uint32_t>(items.size())};
    table.insert(table.end(), items.begin(), items.end());
    return run;
  }

  const Catalogue& catalogue_;
  Program& program_;
  std::vector<Card> cards_;
  std::vector<CardId> random_cards_;
  std::vector<std::function<void()>> after_all_cards_;
  int uses_of_chance_ = 0;
  int lists_made_ = 0;
  /// How often a value has looked at the cards in the owner's hand or deck, and in the enemy's.
  std::array<int, 2> looks_at_hidden_cards_{};
  Scope scope_;
};

/// Runs `work`, and puts the file's name before the line of a CardError.
void in_file(std::string_view file, const auto& work) {
  try {
    work();
  } catch (const CardError& error) {
    throw InputError("{}:{}", file, error.what());
  }
}

}  // namespace evocard::cardsim::language
