// What a value network sees. A new input is a number or a group below, under a new name.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "evocard/agents/value_network.hpp"
#include "policy/features.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

constexpr auto number_names = std::to_array<std::string_view>(
    {"life",         "root_life", "low_life",     "hand",      "deck",         "low_deck",
     "fatigue",      "next_mana", "overload",     "weapon",    "swings",       "jade",
     "secrets",      "quest",     "invokes",      "cthun",     "more_turns",   "minions",
     "attack",       "health",    "board_cost",   "taunts",    "taunt_health", "shielded",
     "idle",         "stealthed", "windfury",     "lifesteal", "poisonous",    "reborn",
     "deathrattles", "recurring", "spell_damage", "exposure",  "shown",        "hand_attack",
     "hand_health",  "hand_harm", "playable"});

constexpr int largest_shape = 8;
constexpr int margins = 20;
constexpr int mana_values = max_mana + 1;

/// The rows of one side come in these groups. All but the numbers count things of one kind a row.
enum class Group : std::uint8_t { number, hero, shape, margin, crystals, hand_size, held };
struct GroupRow {
  std::string_view name;
  int rows;
};
constexpr auto group_table =
    std::to_array<GroupRow>({{"", number_names.size()},
                             {"hero", format_count* class_count},
                             {"shape", (largest_shape + 1) * largest_shape},
                             {"margin", margins},
                             {"crystals", mana_values},
                             {"hand_size", usual_hand_limit + 1},
                             {"held", 3 * mana_values}});

constexpr auto group_starts = [] {
  std::array<int, group_table.size() + 1> starts{};
  for (std::size_t group = 0; group < group_table.size(); ++group)
    starts[group + 1] = starts[group] + group_table[group].rows;
  return starts;
}();

/// Custom cards can make any number huge.
float relative(int value, int typical) {
  return static_cast<float>(std::min(value, 5 * typical)) * (1 / static_cast<float>(typical));
}

struct HandTotals {
  int attack = 0;
  int health = 0;
  int harm = 0;            ///< The cost, plus one, of the cards that are aimed at enemies.
  unsigned cost_sums = 1;  ///< Bit n says that some of the cards cost n together.
};

/// Adds the inputs that are about one player.
class SideReader {
 public:
  SideReader(const GameState& game, Side side, ValueInputs& inputs)
      : game_(game),
        player_(game.player(side)),
        minions_(player_.board().slots()),
        half_(side == game.active() ? 0 : 1),
        inputs_(inputs) {}

  void read(bool is_shown) {
    read_table();
    read_numbers(is_shown, is_shown ? read_hand() : HandTotals());
    for (const CardId card : player_.deck()) pool(card, ValueInputs::Place::deck);
    if (is_shown) {
      for (const CardId secret : player_.secrets()) pool(secret, ValueInputs::Place::in_play);
    } else {
      for (const HeldCardRef held : player_.hand()) pool(held.id(), ValueInputs::Place::deck);
    }
  }

 private:
  void add(Group group, int row, float value = 1) {
    const int start = half_ * group_starts.back() + group_starts[static_cast<int>(group)];
    inputs_.facts.push_back({static_cast<std::uint16_t>(start + row), value});
  }

  void pool(CardId card, ValueInputs::Place place) {
    const std::size_t index = half_ * ValueInputs::place_count + static_cast<std::size_t>(place);
    if (!inputs_.cards.full()) inputs_.cards.push_back({card, static_cast<std::uint8_t>(index)});
  }

  [[nodiscard]] int count(Characters who) const { return (who & minions_).count(); }
  [[nodiscard]] int attack_of(Characters who) const {
    int total = 0;
    for (const Slot slot : who) total += game_.character(slot).attack();
    return total;
  }
  [[nodiscard]] int attack_with(Keyword keyword) const {
    return attack_of(game_.with(keyword) & minions_);
  }
  [[nodiscard]] Characters idle() const {
    return game_.with(Keyword::frozen) | game_.with(Keyword::cant_attack);
  }
  [[nodiscard]] int life() const { return std::max(0, player_.hero().health() + player_.armor()); }

  void read_table() {
    constexpr auto in_play = ValueInputs::Place::in_play;
    for (const Slot slot : minions_ | (game_.dormant() & Characters::of_side(player_.side()))) {
      const CharacterRef minion = game_.character(slot);
      if (!minion.is_silenced()) pool(minion.id(), in_play);
      if (minion.is_dormant()) continue;
      add(Group::shape, std::min(minion.attack(), largest_shape) * largest_shape +
                            std::clamp(minion.health(), 1, largest_shape) - 1);
    }
    if (player_.weapon()) pool(player_.weapon().id(), in_play);
    pool(player_.power().id(), in_play);
    for (const QuestProgress quest : player_.quests()) pool(quest.id, in_play);
    for (const CardId granted : player_.hero().enchantments())
      pool(game_.cards()[granted].granted_by, in_play);

    const PlayerRef enemy = game_.player(other(player_.side()));
    const int threat = attack_of(enemy.board().slots() - idle()) + enemy.weapon().attack();
    const int margin = life() - std::max(0, threat - taunt_health(game_, player_.side()));
    add(Group::margin, std::clamp(margin + 1, 0, margins - 1));
    add(Group::hero,
        static_cast<int>(game_.format()) * class_count + static_cast<int>(player_.hero_class()));
    add(Group::crystals, std::min(player_.crystals(), max_mana));
    add(Group::hand_size, std::min(player_.hand().size(), usual_hand_limit));
  }

  HandTotals read_hand() {
    HandTotals totals;
    for (const HeldCardRef held : player_.hand()) {
      const Card& card = held.card();
      const int cost = std::clamp(held.cost(), 0, max_mana);
      const int kind = card.type == CardType::minion ? 0 : card.type == CardType::spell ? 1 : 2;
      add(Group::held, kind * mana_values + cost);
      pool(held.id(), ValueInputs::Place::hand);
      totals.attack += held.attack();
      totals.health += held.health();
      totals.harm += card.intents[0] == Intent::harm ? cost + 1 : 0;
      totals.cost_sums |= totals.cost_sums << cost;
    }
    return totals;
  }

  void read_numbers(bool is_shown, const HandTotals& hand) {
    const Side side = player_.side();
    const int deck = static_cast<int>(player_.deck().size());
    const int mana = half_ == 0 ? std::min(player_.mana(), max_mana) : next_mana(game_, side);
    const WeaponRef weapon = player_.weapon();
    const std::array<float, number_names.size()> numbers{
        relative(life(), 15) - 1,
        2 * std::sqrt(relative(life(), 15)) - 2,
        relative(std::max(0, 10 - life()), 5),
        relative(player_.hand().size(), 3) - 1,
        relative(deck, 15) - 1,
        relative(std::max(0, 6 - deck), 4),
        relative(player_.fatigue(), 3),
        relative(mana, 4) - 1,
        relative(player_.overload() + player_.locked(), 3),
        relative(weapon.attack(), 3),
        relative(weapon.attack() * weapon.durability(), 8),
        relative(player_.jade_golems_summoned(), 4),
        relative(player_.secrets().size(), 1),
        relative(quest_progress(game_, side), 6),
        relative(player_.invokes(), 3),
        relative(player_.empowered_attack(), 8),
        relative(player_.extra_turns(), 1),
        relative(minions_.count(), 3),
        relative(attack_of(minions_), 7),
        relative(player_.board().health().sum(), 7),
        relative(board_value(game_, side), 8),
        relative(count(game_.with(Keyword::taunt)), 2),
        relative(taunt_health(game_, side), 7),
        relative(attack_with(Keyword::divine_shield), 5),
        relative(attack_of(idle() & minions_), 5),
        relative(attack_with(Keyword::stealth), 5),
        relative(attack_with(Keyword::windfury), 5),
        relative(attack_with(Keyword::lifesteal), 5),
        relative(count(game_.with(Keyword::poisonous)), 1),
        relative(count(game_.with(Keyword::reborn)), 1),
        relative(count(game_.with_deathrattle()), 2),
        relative(count(game_.with_recurring_ability()), 2),
        relative(player_.spell_damage(), 2),
        relative(exposure(game_, side), 5),
        is_shown ? 1.0F : 0,
        relative(hand.attack, 12),
        relative(hand.health, 12),
        relative(hand.harm, 8),
        relative(static_cast<int>(std::bit_width(hand.cost_sums & ((2U << mana) - 1))) - 1, 5)};
    for (int row = 0; row < std::ssize(numbers); ++row) {
      if (numbers[row] != 0) add(Group::number, row, numbers[row]);
    }
  }

  const GameState& game_;
  PlayerRef player_;
  Characters minions_;
  int half_;  ///< 0 for the mover.
  ValueInputs& inputs_;
};

}  // namespace

ValueInputs::ValueInputs(const GameState& game, Side viewer) {
  for (const Side side : {0, 1}) SideReader(game, side, *this).read(side == viewer);
}

const std::vector<std::string>& ValueInputs::row_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> listed;
    for (const std::string_view side : {"mover", "other"}) {
      for (const std::string_view name : number_names)
        listed.push_back(fmt::format("{} {}", side, name));
      for (const auto& [name, rows] : std::span(group_table).subspan(1)) {
        for (int row = 0; row < rows; ++row)
          listed.push_back(fmt::format("{} {} {}", side, name, row));
      }
    }
    return listed;
  }();
  return names;
}

}  // namespace evocard::agents
