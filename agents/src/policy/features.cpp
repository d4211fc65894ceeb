// What a policy can see of a whole position. A new feature is a function and a line at the end of
// the table. It must read nothing that a View hides.
#include "policy/features.hpp"

#include <algorithm>
#include <bit>

#include "evocard/agents/evaluator.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

/// What several features share, worked out once for a position.
struct Sums {
  struct OfBoard {
    int attack;  ///< With the hero's.
    int lasting_attack;
    int health;
  };
  struct OfHand {
    int value;
    int spells;
    unsigned costs;  ///< Bit n says that some of the minions and weapons cost n together.
  };
  std::array<OfBoard, 2> boards;
  OfHand hand;
};

[[gnu::always_inline]] inline Sums::OfBoard board_sums(PlayerRef player) {
  const Board board = player.board();
  const int attack = board.attack().sum();
  return {attack + player.hero().attack(), attack - board.temporary_attack().sum(),
          board.health().sum()};
}

Sums::OfHand hand_sums(PlayerRef player, const FeatureReader::HeldFacts* by_id) {
  Sums::OfHand sums{0, 0, 1};
  for (const HeldCardRef held : player.hand()) {
    const FeatureReader::HeldFacts facts = by_id[static_cast<std::size_t>(held.id())];
    sums.value += facts.value + (held.attack_change() + held.health_change()) / 2;
    sums.spells += facts.spell_value;
    if (const int cost = facts.body_cost + held.cost_change(); cost > 0 && cost <= max_mana)
      sums.costs |= sums.costs << cost;
  }
  return sums;
}

int sum_over(const GameState& game, Characters who, auto value_of) {
  int sum = 0;
  for (const Slot slot : who) sum += value_of(game.character(slot));
  return sum;
}

int attack_of(const GameState& game, Characters who) {
  return sum_over(game, who, [](CharacterRef each) { return each.attack(); });
}

Characters minions_of(const GameState& game, Side side) {
  return game.player(side).board().slots();
}

Characters minions_with(const GameState& game, Side side, Keyword keyword) {
  return game.with(keyword) & minions_of(game, side);
}

int mana(const GameState& game, Side side) { return game.player(side).mana(); }
int crystals(const GameState& game, Side side) { return game.player(side).crystals(); }
int overload(const GameState& game, Side side) { return game.player(side).overload(); }
int minion_count(const GameState& game, Side side) { return game.player(side).board().size(); }
int hand(const GameState& game, Side side) { return game.player(side).hand().size(); }
int deck(const GameState& game, Side side) {
  return static_cast<int>(game.player(side).deck().size());
}
int armor(const GameState& game, Side side) { return game.player(side).armor(); }
int hero(const GameState& game, Side side) {
  return game.player(side).hero().health() + armor(game, side);
}
int spell_damage(const GameState& game, Side side) { return game.player(side).spell_damage(); }
int secrets(const GameState& game, Side side) { return game.player(side).secrets().size(); }
int weapon(const GameState& game, Side side) {
  const WeaponRef held = game.player(side).weapon();
  return held.attack() * held.durability();
}

int weapon_attack(const GameState& game, Side side) { return game.player(side).weapon().attack(); }
int durability(const GameState& game, Side side) { return game.player(side).weapon().durability(); }
int power_used(const GameState& game, Side side) { return game.player(side).power_used() ? 1 : 0; }
int cards_played(const GameState& game, Side side) { return game.player(side).cards_played(); }
int turn_number(const GameState& game, Side) { return game.turn(); }
int jade_golems(const GameState& game, Side side) {
  return game.player(side).jade_golems_summoned();
}
int quests(const GameState& game, Side side) { return game.player(side).quests().size(); }
int invokes(const GameState& game, Side side) { return game.player(side).invokes(); }
int cthun(const GameState& game, Side side) { return game.player(side).empowered_attack(); }
int extra_turns(const GameState& game, Side side) { return game.player(side).extra_turns(); }
int new_power(const GameState& game, Side side) {
  const PlayerRef player = game.player(side);
  return player.power().id() != game.cards().starting_power(player.hero_class()) ? 1 : 0;
}
int hero_ready(const GameState& game, Side side) {
  const bool is_ready = side == game.active() && !game.unable_to_attack().has(hero_of(side));
  return is_ready ? game.player(side).hero().attack() : 0;
}

int minion_health(const GameState&, Side side, const Sums& sums) {
  return sums.boards[side].health;
}
int attack(const GameState&, Side side, const Sums& sums) { return sums.boards[side].attack; }
int stats(const GameState&, Side side, const Sums& sums) {
  return sums.boards[side].lasting_attack + sums.boards[side].health;
}

int shielded(const GameState& game, Side side) {
  return attack_of(game, minions_with(game, side, Keyword::divine_shield));
}
int frozen(const GameState& game, Side side) {
  return attack_of(game, minions_with(game, side, Keyword::frozen));
}
int deathrattles(const GameState& game, Side side) {
  return (game.with_deathrattle() & minions_of(game, side)).count();
}

int engine_lead(const GameState& game, Side side) {
  constexpr Characters heroes = Characters::only(hero_of(0)) | Characters::only(hero_of(1));
  const Characters engines = game.with_recurring_ability() - heroes;
  return engines ? (engines & Characters::of_side(side)).count() -
                       (engines - Characters::of_side(side)).count()
                 : 0;
}

int hand_value(const GameState&, Side, const Sums& sums) { return sums.hand.value; }
int hand_spells(const GameState&, Side, const Sums& sums) { return sums.hand.spells; }

int playable(const GameState& game, Side side, const Sums& sums) {
  const unsigned affordable = (2U << std::min(mana(game, side), max_mana)) - 1;
  return std::bit_width((sums.hand.costs & affordable) | 1) - 1;
}

Characters ready_attackers(const GameState& game, Side side) {
  if (side != game.active()) return {};
  return (game.characters() & Characters::of_side(side)) - game.unable_to_attack();
}

int ready_damage(const GameState& game, Side side) {
  const Characters ready = ready_attackers(game, side);
  return attack_of(game, ready) +
         attack_of(game, (ready & game.with(Keyword::windfury)) - game.have_attacked());
}

int lethal(const GameState& game, Side side, const Sums& sums) {
  constexpr int as_large_as_a_board = 20;
  const int needed = hero(game, other(side));
  // Most positions are far from it, which is quick to see.
  if (sums.boards[side].attack < needed && !game.with(Keyword::windfury)) return 0;
  const int damage = ready_damage(game, side);
  return damage >= needed && damage >= needed + 2 * taunt_health(game, other(side))
             ? as_large_as_a_board
             : 0;
}

int danger(const GameState& game, Side side, const Sums& sums) {
  constexpr int safe_margin = 8;
  const Side enemy = other(side);
  const int armed = sums.boards[enemy].lasting_attack + weapon_attack(game, enemy);
  const int room = hero(game, side) - safe_margin;
  if (room >= std::max(0, armed)) return 0;
  return std::max(0, std::max(0, armed - frozen(game, enemy) - taunt_health(game, side)) - room);
}

int race(const GameState& game, Side side, const Sums& sums) {
  return danger(game, other(side), sums) - danger(game, side, sums);
}

/// Matches each attacker with the best minion that it kills outright and no other has.
int gain_by_trading(const GameState& game, Characters attackers, Side defender) {
  if (!attackers) return 0;
  Characters targets = minions_of(game, defender) -
                       (game.with(Keyword::stealth) | game.with(Keyword::divine_shield));
  if (const Characters taunts = minions_with(game, defender, Keyword::taunt)) targets &= taunts;
  if (!targets) return 0;
  int total = 0;
  for (const Slot slot : attackers) {
    const CharacterRef attacker = game.character(slot);
    const int damage =
        slot == hero_of(game.active()) ? attacker.attack() : attacker.unclamped_attack();
    int best_gain = 0;
    Slot best = no_slot;
    for (const Slot target : targets) {
      const CharacterRef victim = game.character(target);
      if (victim.health() > damage) continue;
      const int counter = victim.unclamped_attack();
      const int loss = counter >= attacker.health() ? damage + attacker.health() : counter;
      if (const int gain = 2 * (counter + victim.health()) - loss; gain > best_gain) {
        best_gain = gain;
        best = target;
      }
    }
    total += best_gain;
    targets -= Characters::only(best);
  }
  return total / 2;
}

int trades(const GameState& game, Side side) {
  if (!minions_of(game, other(side))) return 0;
  Characters attackers = ready_attackers(game, side);
  if (game.player(side).hero().attack() == 0) attackers -= Characters::only(hero_of(side));
  return gain_by_trading(game, attackers, other(side));
}

template <int (*Of)(const GameState&, Side)>
int lead(const GameState& game, Side side) {
  return Of(game, side) - Of(game, other(side));
}

using Column = void (*)(std::span<const GameState>, const Sums*, Side, float*);

template <auto Of>
[[gnu::flatten]] void mine(std::span<const GameState> games, const Sums* sums, Side side,
                           float* column) {
  for (const GameState& game : games) {
    if constexpr (std::invocable<decltype(Of), GameState, Side>) {
      *column++ = static_cast<float>(Of(game, side));
    } else {
      *column++ = static_cast<float>(Of(game, side, *sums++));
    }
  }
}

template <auto Of>
void enemy(std::span<const GameState> games, const Sums* sums, Side side, float* column) {
  mine<Of>(games, sums, other(side), column);
}

/// The part of Sums that a feature reads.
enum SumsRead : std::uint8_t { no_sums = 0, boards = 1, own_hand = 2 };

enum FeatureSort : std::uint8_t { judgement, fact };

struct FeatureRow {
  std::string_view name;
  std::string_view meaning;
  Column column;
  FeatureSort sort = judgement;
  SumsRead reads = no_sums;
};

constexpr auto feature_table = std::to_array<FeatureRow>({
    {"mana", "the mana that you have left", mine<mana>, fact},
    {"my_minions", "the number of your minions", mine<minion_count>, fact},
    {"my_hand", "the number of cards in your hand", mine<hand>, fact},
    {"my_hero", "your hero's Health and Armor", mine<hero>, fact},
    {"my_deck", "the number of cards in your deck", mine<deck>, fact},
    {"my_attack", "the Attack of your minions and hero", mine<attack>, fact, boards},
    {"my_minion_health", "the Health of your minions", mine<minion_health>, fact, boards},
    {"enemy_minions", "the number of enemy minions", enemy<minion_count>, fact},
    {"enemy_hand", "the number of cards in the enemy's hand", enemy<hand>, fact},
    {"enemy_hero", "the enemy hero's Health and Armor", enemy<hero>, fact},
    {"enemy_deck", "the number of cards in the enemy's deck", enemy<deck>, fact},
    {"enemy_attack", "the Attack of the enemy's minions and hero", enemy<attack>, fact, boards},
    {"enemy_minion_health", "the Health of the enemy's minions", enemy<minion_health>, fact,
     boards},

    {"crystals", "your mana crystals", mine<crystals>, fact},
    {"overload", "the Overload that you owe", mine<overload>, fact},
    {"playable", "the most mana that you can still spend on minions and weapons this turn",
     mine<playable>, judgement, own_hand},
    {"hand_value", "the cost of the cards in your hand, with their buffs", mine<hand_value>,
     judgement, own_hand},
    {"hand_spells", "the spells in your hand, each counted as its cost plus one", mine<hand_spells>,
     judgement, own_hand},
    {"ready_damage", "the damage that your characters can still attack for this turn",
     mine<ready_damage>},
    {"trades", "the stats that your attackers can still win by killing minions this turn",
     mine<trades>},
    {"lethal", "having enough attackers to win this turn (20 if so)", mine<lethal>, judgement,
     boards},
    {"race",
     "your lead in the race to kill: how far below 8 Health your minions would leave the enemy "
     "hero, less how far below 8 theirs would leave yours",
     mine<race>, judgement, boards},
    {"exposure", "the stats that the enemy's minions could win by killing yours", mine<exposure>},
    {"my_stats", "the lasting Attack and Health of your minions", mine<stats>, judgement, boards},
    {"enemy_stats", "the lasting Attack and Health of the enemy's minions", enemy<stats>, judgement,
     boards},
    {"my_board_value", "the cost of your minions", mine<board_value>},
    {"enemy_board_value", "the cost of the enemy's minions", enemy<board_value>},
    {"my_armor", "your Armor", mine<armor>, fact},
    {"weapon_lead", "your weapon's Attack times its Durability, less the enemy's",
     mine<lead<weapon>>},
    {"taunt_lead", "the Health of your Taunt minions, less the enemy's", mine<lead<taunt_health>>},
    {"shield_lead", "the Attack of your minions with Divine Shield, less the enemy's",
     mine<lead<shielded>>},
    {"engine_lead", "the number of your minions with a trigger or an aura, less the enemy's",
     mine<engine_lead>},
    {"deathrattle_lead", "the number of your minions with a Deathrattle, less the enemy's",
     mine<lead<deathrattles>>},
    {"my_secrets", "the number of your Secrets", mine<secrets>, fact},
    {"spell_damage", "your Spell Damage", mine<spell_damage>, fact},
    {"enemy_frozen", "the Attack of Frozen enemy minions", enemy<frozen>},

    {"enemy_mana", "the mana that the enemy will have next turn", enemy<next_mana>, fact},
    {"enemy_crystals", "the enemy's mana crystals", enemy<crystals>, fact},
    {"enemy_secrets", "the number of enemy Secrets", enemy<secrets>, fact},
    {"enemy_armor", "the enemy's Armor", enemy<armor>, fact},
    {"my_weapon_attack", "your weapon's Attack", mine<weapon_attack>, fact},
    {"my_weapon_durability", "your weapon's Durability", mine<durability>, fact},
    {"enemy_weapon_attack", "the Attack of the enemy's weapon", enemy<weapon_attack>, fact},
    {"enemy_weapon_durability", "the Durability of the enemy's weapon", enemy<durability>, fact},
    {"my_hero_attack", "the damage that your hero can attack for now", mine<hero_ready>, fact},
    {"power_used", "the use of your hero power this turn (1 if so)", mine<power_used>, fact},
    {"cards_played", "the number of cards that you have played this turn", mine<cards_played>,
     fact},
    {"my_jade_golems", "the number of Jade Golems that you have summoned", mine<jade_golems>, fact},
    {"turn_number", "the number of the turn, counting both players'", mine<turn_number>, fact},
    {"my_quests", "the number of your Quests and Sidequests", mine<quests>, fact},
    {"my_quest_progress", "the progress of your Quests, in tenths of their goals",
     mine<quest_progress>, fact},
    {"my_invokes", "the number of times that you have Invoked", mine<invokes>, fact},
    {"my_cthun", "the Attack that your cards have given C'Thun", mine<cthun>, fact},
    {"my_extra_turns", "the number of extra turns that you will take", mine<extra_turns>, fact},
    {"new_power", "having another hero power than your class's first (1 if so)", mine<new_power>,
     fact},
});

/// After the table come `my_class` and then `enemy_class`, for each class but the neutral one.
constexpr std::size_t playable_classes = class_count - 1;

HeroClass class_of_feature(std::size_t feature) {
  return static_cast<HeroClass>(1 + (feature - feature_table.size()) % playable_classes);
}
bool is_about_own_class(std::size_t feature) {
  return feature < feature_table.size() + playable_classes;
}

}  // namespace

int next_mana(const GameState& game, Side side) {
  return std::max(0, std::min(crystals(game, side) + 1, max_mana) - overload(game, side));
}

int quest_progress(const GameState& game, Side side) {
  int tenths = 0;
  for (const auto [quest, progress] : game.player(side).quests())
    tenths += 10 * progress / game.cards()[quest].goal;
  return tenths;
}

int taunt_health(const GameState& game, Side side) {
  return sum_over(game, minions_with(game, side, Keyword::taunt),
                  [](CharacterRef minion) { return minion.health(); });
}

int board_value(const GameState& game, Side side) {
  return sum_over(game, minions_of(game, side) - game.silenced(),
                  [](CharacterRef minion) { return minion.card().cost; });
}

int exposure(const GameState& game, Side side) {
  const Characters idle = game.with(Keyword::frozen) | game.with(Keyword::cant_attack);
  return gain_by_trading(game, minions_of(game, other(side)) - idle, side);
}

void FeatureReader::add(std::size_t feature, std::size_t offset, const CardPool& cards) {
  if (feature >= feature_table.size()) {
    class_features_.push_back({feature, offset});
    return;
  }
  features_.push_back({feature, offset});
  reads_boards_ |= feature_table[feature].reads == boards;
  if (feature_table[feature].reads != own_hand || !held_facts_.empty()) return;
  held_facts_.reserve(cards.id_count());
  for (std::size_t id = 0; id < cards.id_count(); ++id) {
    const Card& card = cards[static_cast<CardId>(id)];
    const bool is_spell = card.type == CardType::spell;
    held_facts_.push_back({static_cast<std::int16_t>(std::min(max_mana, card.cost)),
                           static_cast<std::int16_t>(is_spell && !card.secret ? card.cost + 1 : 0),
                           static_cast<std::int16_t>(is_spell ? max_stat : card.cost)});
  }
}

std::optional<std::size_t> FeatureReader::offset_of(std::size_t feature) const {
  for (const auto* list : {&features_, &class_features_}) {
    const auto found = std::ranges::find(*list, feature, &Wanted::feature);
    if (found != list->end()) return found->offset;
  }
  return std::nullopt;
}

void FeatureReader::read(std::span<const GameState> games, Side side, float* columns) const {
  std::array<Sums, Evaluator::batch_size> sums;
  for (Sums* each = sums.data(); const GameState& game : games) {
    if (reads_boards_) each->boards = {board_sums(game.player(0)), board_sums(game.player(1))};
    if (!held_facts_.empty()) each->hand = hand_sums(game.player(side), held_facts_.data());
    ++each;
  }
  for (const auto [feature, offset] : features_)
    feature_table[feature].column(games, sums.data(), side, columns + offset);
  for (const auto [feature, offset] : class_features_) {
    const Side who = is_about_own_class(feature) ? side : other(side);
    for (float* row = columns + offset; const GameState& game : games)
      *row++ = game.player(who).hero_class() == class_of_feature(feature) ? 1 : 0;
  }
}

std::vector<Word> feature_words() {
  std::vector<Word> words;
  words.reserve(feature_table.size() + 2 * playable_classes);
  for (const auto& [name, meaning, column, sort, reads] : feature_table) {
    words.push_back({.name = std::string(name),
                     .meaning = std::string(meaning),
                     .index = words.size(),
                     .is_judgement = sort == judgement});
  }
  while (words.size() < feature_table.size() + 2 * playable_classes) {
    const std::string hero_class = lower_case(name_of(class_of_feature(words.size())));
    const bool is_own = is_about_own_class(words.size());
    words.push_back(
        {.name = fmt::format("{}_class(\"{}\")", is_own ? "my" : "enemy", hero_class),
         .meaning = fmt::format("{} a {}", is_own ? "you are" : "the enemy is", hero_class),
         .index = words.size(),
         .is_condition = true});
  }
  return words;
}

}  // namespace evocard::agents
