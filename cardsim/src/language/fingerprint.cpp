#include "language/fingerprint.hpp"

#include "evocard/support/random.hpp"

namespace evocard::cardsim::language {
namespace {

class SyntaxHash {
 public:
  [[nodiscard]] std::uint64_t value() const { return hash_; }
  void add_all(const auto&... parts) { (add(parts), ...); }

 private:
  void add(std::integral auto number) { hash_ = derive_seed(hash_, number); }
  void add(HeroClass hero_class) { add(static_cast<int>(hero_class)); }
  void add(char letter) { add(static_cast<unsigned char>(letter)); }
  void add(const std::ranges::range auto& items) {
    add(items.size());
    for (const auto& item : items) add(item);
  }
  void add(const std::optional<Expr>& expr) {
    add(expr.has_value());
    if (expr) add(*expr);
  }
  void add(const Expr& expr) { add_all(expr.number, expr.text, expr.parts); }
  void add(const Statement& each) {
    add_all(each.word, each.arguments, each.body, each.otherwise, each.granted);
  }
  void add(const Clause& each) {
    add_all(each.kind, each.from_deck, each.head, each.target, each.needs, each.condition,
            each.effects);
  }

  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t fingerprint(const Catalogue& catalogue) {
  SyntaxHash hash;
  for (const Entry& entry : catalogue.entries()) {
    const Card& card = entry.card;
    hash.add_all(card.id, static_cast<int>(card.type), card.hero_class, card.only_for, card.cost,
                 card.attack, card.health, card.collectible, card.legendary, card.secret,
                 entry.traits, entry.overload, entry.spell_damage, entry.group, entry.power,
                 entry.is_coin, entry.clauses);
  }
  return hash.value();
}

}  // namespace evocard::cardsim::language
