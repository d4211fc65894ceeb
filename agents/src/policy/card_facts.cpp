// What a policy can see of one card. A new fact is a line in the table.
#include "policy/card_facts.hpp"

#include <algorithm>

namespace evocard::agents {

using namespace cardsim;

namespace {

using FactColumn = void (*)(const ZoneBatch&, float*);

template <auto OfMinion, auto OfHeld>
[[gnu::flatten]] void fact_column(const ZoneBatch& zone, float* column) {
  zone.fill(column, OfMinion, OfHeld);
}

/// A fact that is printed on the card, wherever it is.
template <auto OfCard>
void printed_column(const ZoneBatch& zone, float* column) {
  zone.fill(
      column, [](const GameState&, CharacterRef minion) { return OfCard(minion.card()); },
      [](HeldCardRef held) { return OfCard(held.card()); });
}

template <CardType type>
bool has_type(const Card& card) {
  return card.type == type;
}
bool is_secret(const Card& card) { return card.secret; }
bool is_quest(const Card& card) { return card.quest; }
bool is_legendary(const Card& card) { return card.legendary; }

int board_attack(const GameState&, CharacterRef minion) {
  return std::clamp(minion.unclamped_attack(), 0, max_stat);
}
int board_health(const GameState&, CharacterRef minion) { return minion.health(); }
int board_cost(const GameState&, CharacterRef minion) { return minion.card().cost; }
int board_damage(const GameState&, CharacterRef minion) {
  return minion.max_health() - minion.health();
}
bool board_ready(const GameState& game, CharacterRef minion) {
  return minion.side() == game.active() && minion.unclamped_attack() > 0 &&
         !game.unable_to_attack().has(minion.slot());
}
bool board_deathrattle(const GameState&, CharacterRef minion) { return minion.has_deathrattle(); }
bool board_recurring(const GameState& game, CharacterRef minion) {
  return game.with_recurring_ability().has(minion.slot());
}
bool board_silenced(const GameState&, CharacterRef minion) { return minion.is_silenced(); }

int held_attack(HeldCardRef held) { return held.attack(); }
int held_health(HeldCardRef held) { return held.health(); }
int held_cost(HeldCardRef held) { return held.cost(); }
bool held_deathrattle(HeldCardRef held) { return held.card().has_deathrattle; }
bool held_recurring(HeldCardRef held) { return held.card().has_recurring_ability; }
int never_held(HeldCardRef) { return 0; }

struct FactRow {
  std::string_view name;
  std::string_view meaning;
  bool is_condition;
  FactColumn column;
};

constexpr auto fact_table = std::to_array<FactRow>({
    {"attack", "its Attack", false, fact_column<board_attack, held_attack>},
    {"health", "its Health", false, fact_column<board_health, held_health>},
    {"cost", "its cost", false, fact_column<board_cost, held_cost>},
    {"damage_taken", "the Health that it has lost", false, fact_column<board_damage, never_held>},
    {"can_attack", "it can attack now", true, fact_column<board_ready, never_held>},
    {"minion", "it is a minion", true, printed_column<has_type<CardType::minion>>},
    {"spell", "it is a spell", true, printed_column<has_type<CardType::spell>>},
    {"weapon", "it is a weapon", true, printed_column<has_type<CardType::weapon>>},
    {"secret", "it is a Secret", true, printed_column<is_secret>},
    {"legendary", "it is legendary", true, printed_column<is_legendary>},
    {"deathrattle", "it has a Deathrattle", true, fact_column<board_deathrattle, held_deathrattle>},
    {"recurring", "it has a trigger or an aura", true,
     fact_column<board_recurring, held_recurring>},
    {"silenced", "it is silenced", true, fact_column<board_silenced, never_held>},
    {"quest", "it is a Quest or a Sidequest", true, printed_column<is_quest>},
    {"hero_card", "it is a hero card", true, printed_column<has_type<CardType::hero>>},
});

}  // namespace

std::vector<Word> card_fact_words() {
  std::vector<Word> words;
  const auto add = [&](std::string_view name, std::string meaning, bool is_condition) {
    words.push_back({std::string(name), std::move(meaning), Word::Kind::card_fact, words.size(),
                     Subject::card, is_condition});
  };
  for (const FactRow& row : fact_table) add(row.name, std::string(row.meaning), row.is_condition);
  for (int keyword = 0; keyword < keyword_count; ++keyword) {
    const std::string_view name = name_of(static_cast<Keyword>(keyword));
    std::string spelt(name);
    std::ranges::replace(spelt, '_', ' ');
    add(name, fmt::format("it has the keyword {}", spelt), true);
  }
  for (int race = 0; race < race_count; ++race) {
    const std::string_view name = name_of(static_cast<Race>(race));
    add(name, fmt::format("it is {} {}", name.starts_with('e') ? "an" : "a", name), true);
  }
  return words;
}

void compute_card_fact(std::size_t fact, const ZoneBatch& zone, float* column) {
  if (fact < fact_table.size()) return fact_table[fact].column(zone, column);
  const int trait = static_cast<int>(fact - fact_table.size());
  if (trait < keyword_count) {
    const auto keyword = static_cast<Keyword>(trait);
    return zone.fill(
        column, [=](const GameState&, CharacterRef minion) { return minion.has(keyword); },
        [=](HeldCardRef held) { return held.card().has(keyword); });
  }
  const auto race = static_cast<Race>(trait - keyword_count);
  zone.fill(
      column, [=](const GameState&, CharacterRef minion) { return minion.is(race); },
      [=](HeldCardRef held) { return held.card().is(race); });
}

}  // namespace evocard::agents
