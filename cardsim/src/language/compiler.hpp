#pragma once

#include <functional>

#include "language/catalogue.hpp"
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
  void compile_clauses(std::span<const Clause> clauses, Rules& rules);
  Mode mode(const Clause& clause, CardType type);
  Ability trigger(const Clause& clause);
  void add_aura(const Clause& clause, std::vector<Ability>& abilities, Rules& rules);
  CardId enchantment(const Statement& grant);
  CardId add_card(Card card, const Rules& rules, int line);
  void add_potions(CardId vessel, Run ingredients, int line);

  // compile_effects.cpp
  Run effects(std::span<const Statement> statements);
  Effect effect(const Statement& statement);
  Effect control(const Statement& statement);
  void read_arguments(const EffectWord& word, const Statement& statement, Effect& effect);

  // compile_values.cpp
  ValueId value(const Expr& expr);
  /// A value that is asked for outside play, where there is no chance.
  ValueId certain_value(const std::optional<Expr>& expr);
  ValueId operation(const Expr& expr);
  ValueId named_value(const ValueWord& word, const Expr& expr, bool of_enemy);
  ValueId add_value(const Value& node);

  // compile_phrases.cpp
  Selector selector(Words words);
  Selector certain_selector(Words words);
  std::optional<Test> test(const Expr& word);
  CardFilter filter(Words words);
  static Traits keywords(Words words);
  Source source(const Expr& expr);
  void read_zone(const Expr& zone, Source& source);
  void list_collectibles(Source& source, int line);
  void count_list(int line);

  template <class T>
  static Run append(std::vector<T>& table, const std::vector<T>& items) {
    const Run run{static_cast<std::uint32_t>(table.size()),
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
  bool in_aura_ = false;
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
