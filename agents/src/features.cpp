// What a policy can see. A new feature is a function and a line in the table at the end. It must
// read nothing that a View hides.
#include "features.hpp"

#include <cstring>

#include "evocard/agents/policy.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

using cardsim::detail::Characters;
using cardsim::detail::hero_of;
using cardsim::detail::Player;
using cardsim::detail::Slot;
using cardsim::detail::State;
using cardsim::detail::Trait;

const Player& player(const Game& game, Side side) { return game.state().players[side]; }

/// One side's eight slots of some stat. Empty slots hold zeros, so sums need no branch.
using Lanes [[gnu::vector_size(16)]] = std::uint16_t;

Lanes lanes(const cardsim::detail::PerSlot<cardsim::detail::Stat>& stats, Side side) {
  Lanes values;
  std::memcpy(&values, &stats[hero_of(side)], sizeof(values));
  return values;
}

int minion_sum(Lanes values) {
  values &= ~Lanes{0xFFFF};  // Leaves out the hero.
  values += __builtin_shufflevector(values, values, 4, 5, 6, 7, 4, 5, 6, 7);
  values += __builtin_shufflevector(values, values, 2, 3, 2, 3, 2, 3, 2, 3);
  return static_cast<std::int16_t>(values[0] + values[1]);
}

int sum_over(Characters who, auto of_slot) {
  int sum = 0;
  for (const Slot slot : who) sum += of_slot(slot);
  return sum;
}

Characters minions_with(const Game& game, Side side, Trait trait) {
  return game.state().with(trait) & game.state().minions_of(side);
}

int mana(const Game& game, Side side) { return player(game, side).mana; }
int crystals(const Game& game, Side side) { return player(game, side).crystals; }
int overload(const Game& game, Side side) { return player(game, side).overload; }
int minion_count(const Game& game, Side side) { return player(game, side).row.size(); }
int hand(const Game& game, Side side) { return player(game, side).hand.size(); }
int deck(const Game& game, Side side) { return player(game, side).deck.size(); }
int armor(const Game& game, Side side) { return player(game, side).armor; }
int hero(const Game& game, Side side) {
  return game.state().health[hero_of(side)] + armor(game, side);
}
int spell_damage(const Game& game, Side side) { return game.state().total_spell_damage(side); }
int weapon(const Game& game, Side side) {
  return game.state().weapon_attack(side) * player(game, side).weapon.durability;
}

int minion_health(const Game& game, Side side) {
  return minion_sum(lanes(game.state().health, side));
}

int attack(const Game& game, Side side) {
  const State& state = game.state();
  return minion_sum(lanes(state.own_attack, side) + lanes(state.aura_attack, side)) +
         state.attack(hero_of(side));
}

int minion_attack(const Game& game, Side side) {
  const State& state = game.state();
  return minion_sum(lanes(state.own_attack, side) + lanes(state.aura_attack, side) -
                    lanes(state.attack_this_turn, side));
}

int taunt(const Game& game, Side side) {
  return sum_over(minions_with(game, side, Trait::taunt),
                  [&](Slot slot) { return game.state().health[slot]; });
}

int attack_with(const Game& game, Side side, Trait trait) {
  return sum_over(minions_with(game, side, trait),
                  [&](Slot slot) { return game.state().attack(slot); });
}
int shielded(const Game& game, Side side) { return attack_with(game, side, Trait::divine_shield); }
int frozen(const Game& game, Side side) { return attack_with(game, side, Trait::frozen); }
int deathrattles(const Game& game, Side side) {
  return minions_with(game, side, Trait::deathrattle).count();
}

template <Trait... TraitSet>
Characters with_any(const State& state) {
  return (state.with(TraitSet) | ...);
}

int engine_lead(const Game& game, Side side) {
  using enum Trait;
  const Characters engines =
      with_any<turn_start, turn_end, play, after_play, arrive, after_arrive, damage, heal, death,
               use_power, discard, Trait::overload, stat_aura, cost_aura, double_battlecries>(
          game.state()) &
      cardsim::detail::minions;
  return engines ? (engines & Characters::of_side(side)).count() -
                       (engines - Characters::of_side(side)).count()
                 : 0;
}

int board_value(const Game& game, Side side) {
  const State& state = game.state();
  return sum_over(state.minions_of(side) - state.with(Trait::silenced),
                  [&](Slot slot) { return game.cards().program()[state.card[slot]].cost; });
}

int hand_value(const Game& game, Side side) {
  int value = 0;
  for (const auto& card : player(game, side).hand) {
    value += std::min<int>(max_mana, game.cards().program()[card.id].cost) +
             (card.attack_change + card.health_change) / 2;
  }
  return value;
}

int hand_spells(const Game& game, Side side) {
  int count = 0;
  for (const auto& card : player(game, side).hand) {
    const auto& rules = game.cards().program()[card.id];
    count += rules.type == CardType::spell && !rules.is(cardsim::detail::Tag::secret)
                 ? rules.cost + 1
                 : 0;
  }
  return count;
}

int secrets(const Game& game, Side side) {
  int count = 0;
  for (const auto& held : game.state().attachments) {
    count += held.owner == side && game.cards().program()[held.id].is(cardsim::detail::Tag::secret)
                 ? 1
                 : 0;
  }
  return count;
}

/// Bit n of `sums` says that some of the hand's minions and weapons cost n together.
int playable(const Game& game, Side side) {
  const Player& me = player(game, side);
  if (me.mana == 0) return 0;
  unsigned sums = 1;
  for (const auto& card : me.hand) {
    const auto& rules = game.cards().program()[card.id];
    const int cost = rules.cost + card.cost_change;
    if (rules.type != CardType::spell && cost > 0 && cost <= max_mana) sums |= sums << cost;
  }
  return static_cast<int>(std::bit_width(sums & ((2U << std::min<int>(me.mana, max_mana)) - 1))) -
         1;
}

Characters ready_attackers(const State& state, Side side) {
  if (side != state.active) return cardsim::detail::nobody;
  return (state.present & Characters::of_side(side)) - (state.asleep() | state.out_of_attacks() |
                                                        state.with(Trait::frozen) |
                                                        state.with(Trait::cant_attack));
}

int ready_damage(const Game& game, Side side) {
  const State& state = game.state();
  const Characters ready = ready_attackers(state, side);
  const auto attack_of = [&](Slot slot) { return state.attack(slot); };
  return sum_over(ready, attack_of) +
         sum_over((ready & state.with(Trait::windfury)) - state.with(Trait::attacked), attack_of);
}

int lethal(const Game& game, Side side) {
  constexpr int as_large_as_a_board = 20;
  const int needed = hero(game, other(side));
  // Most positions are far from it, which is quick to see.
  if (!game.state().with(Trait::windfury) && attack(game, side) < needed) return 0;
  const int damage = ready_damage(game, side);
  return damage >= needed && damage >= needed + 2 * taunt(game, other(side)) ? as_large_as_a_board
                                                                             : 0;
}

int danger(const Game& game, Side side) {
  constexpr int safe_margin = 8;
  const Side enemy = other(side);
  const int incoming =
      minion_attack(game, enemy) + game.state().weapon_attack(enemy) - frozen(game, enemy);
  return std::max(0, safe_margin - hero(game, side) + std::max(0, incoming - taunt(game, side)));
}

/// Matches each attacker with the best minion that it kills outright and no other has.
int gain_by_trading(const State& state, Characters attackers, Side prey_side) {
  Characters prey =
      state.minions_of(prey_side) - (state.with(Trait::stealth) | state.with(Trait::divine_shield));
  if (const Characters taunts = state.with(Trait::taunt) & state.minions_of(prey_side))
    prey &= taunts;
  if (!prey) return 0;
  int total = 0;
  for (const Slot attacker : attackers) {
    const int blow = attacker == hero_of(state.active)
                         ? state.attack(attacker)
                         : state.own_attack[attacker] + state.aura_attack[attacker];
    int best_gain = 0;
    Slot best = cardsim::detail::no_slot;
    for (const Slot victim : prey) {
      if (state.health[victim] > blow) continue;
      const int counter = state.own_attack[victim] + state.aura_attack[victim];
      const int loss = counter >= state.health[attacker] ? blow + state.health[attacker] : counter;
      if (const int gain = 2 * (counter + state.health[victim]) - loss; gain > best_gain) {
        best_gain = gain;
        best = victim;
      }
    }
    total += best_gain;
    prey -= Characters::only(best);
  }
  return total / 2;
}

int trades(const Game& game, Side side) {
  return gain_by_trading(game.state(), ready_attackers(game.state(), side), other(side));
}

int exposure(const Game& game, Side side) {
  const State& state = game.state();
  const Characters idle = state.with(Trait::frozen) | state.with(Trait::cant_attack);
  return gain_by_trading(state, state.minions_of(other(side)) - idle, side);
}

int stats(const Game& game, Side side) {
  const State& state = game.state();
  return minion_sum(lanes(state.own_attack, side) + lanes(state.aura_attack, side) -
                    lanes(state.attack_this_turn, side) + lanes(state.health, side));
}

template <int (*Of)(const Game&, Side)>
int lead(const Game& game, Side side) {
  return Of(game, side) - Of(game, other(side));
}

using Column = void (*)(std::span<const Game>, Side, float*);

template <int (*Of)(const Game&, Side)>
[[gnu::flatten]] void mine(std::span<const Game> games, Side side, float* column) {
  for (const Game& game : games) *column++ = static_cast<float>(Of(game, side));
}

template <int (*Of)(const Game&, Side)>
void enemy(std::span<const Game> games, Side side, float* column) {
  mine<Of>(games, other(side), column);
}

struct FeatureRow {
  Feature feature;
  Column column;
};

constexpr std::size_t thesis_feature_count = 13;

constexpr auto feature_table = std::to_array<FeatureRow>({
    {{"mana", "the mana that you have left"}, mine<mana>},
    {{"my_minions", "the number of your minions"}, mine<minion_count>},
    {{"my_hand", "the number of cards in your hand"}, mine<hand>},
    {{"my_hero", "your hero's Health and Armor"}, mine<hero>},
    {{"my_deck", "the number of cards in your deck"}, mine<deck>},
    {{"my_attack", "the Attack of your minions and hero"}, mine<attack>},
    {{"my_minion_health", "the Health of your minions"}, mine<minion_health>},
    {{"enemy_minions", "the number of enemy minions"}, enemy<minion_count>},
    {{"enemy_hand", "the number of cards in the enemy's hand"}, enemy<hand>},
    {{"enemy_hero", "the enemy hero's Health and Armor"}, enemy<hero>},
    {{"enemy_deck", "the number of cards in the enemy's deck"}, enemy<deck>},
    {{"enemy_attack", "the Attack of the enemy's minions and hero"}, enemy<attack>},
    {{"enemy_minion_health", "the Health of the enemy's minions"}, enemy<minion_health>},

    {{"crystals", "your mana crystals"}, mine<crystals>},
    {{"overload", "the Overload that you owe"}, mine<overload>},
    {{"playable", "the most mana that you can still spend on minions and weapons this turn"},
     mine<playable>},
    {{"hand_value", "the cost of the cards in your hand, with their buffs"}, mine<hand_value>},
    {{"hand_spells", "the spells in your hand, each counted as its cost plus one"},
     mine<hand_spells>},
    {{"ready_damage", "the damage that your characters can still attack for this turn"},
     mine<ready_damage>},
    {{"trades", "the stats that your attackers can still win by killing minions this turn"},
     mine<trades>},
    {{"lethal", "having enough attackers to win this turn (20 if so)"}, mine<lethal>},
    {{"race",
      "your lead in the race to kill: how far below 8 Health your minions would leave the enemy "
      "hero, less how far below 8 theirs would leave yours"},
     enemy<lead<danger>>},
    {{"exposure", "the stats that the enemy's minions could win by killing yours"}, mine<exposure>},
    {{"my_stats", "the lasting Attack and Health of your minions"}, mine<stats>},
    {{"enemy_stats", "the lasting Attack and Health of the enemy's minions"}, enemy<stats>},
    {{"my_board_value", "the cost of your minions"}, mine<board_value>},
    {{"enemy_board_value", "the cost of the enemy's minions"}, enemy<board_value>},
    {{"my_armor", "your Armor"}, mine<armor>},
    {{"weapon_lead", "your weapon's Attack times its Durability, less the enemy's"},
     mine<lead<weapon>>},
    {{"taunt_lead", "the Health of your Taunt minions, less the enemy's"}, mine<lead<taunt>>},
    {{"shield_lead", "the Attack of your minions with Divine Shield, less the enemy's"},
     mine<lead<shielded>>},
    {{"engine_lead", "the number of your minions with a trigger or an aura, less the enemy's"},
     mine<engine_lead>},
    {{"deathrattle_lead", "the number of your minions with a Deathrattle, less the enemy's"},
     mine<lead<deathrattles>>},
    {{"my_secrets", "the number of your Secrets"}, mine<secrets>},
    {{"spell_damage", "your Spell Damage"}, mine<spell_damage>},
    {{"enemy_frozen", "the Attack of Frozen enemy minions"}, enemy<frozen>},
});

std::vector<std::string> feature_names(std::size_t count) {
  std::vector<std::string> names;
  for (const Feature& feature : features().first(count)) names.emplace_back(feature.name);
  return names;
}

}  // namespace

void compute_feature(std::size_t feature, std::span<const Game> games, Side side, float* column) {
  feature_table[feature].column(games, side, column);
}

std::span<const Feature> features() {
  static constexpr auto list = [] {
    std::array<Feature, feature_table.size()> all;
    std::ranges::transform(feature_table, all.begin(), &FeatureRow::feature);
    return all;
  }();
  return list;
}

std::vector<float> feature_values(const Game& game, Side side) {
  std::vector<float> values(feature_table.size());
  for (std::size_t feature = 0; feature < values.size(); ++feature)
    compute_feature(feature, {&game, 1}, side, &values[feature]);
  return values;
}

const gp::PrimitiveSet& thesis_primitives() {
  using enum gp::Op;
  static const gp::PrimitiveSet set(feature_names(thesis_feature_count),
                                    {add, subtract, multiply, divide, square, sqrt, log, exp});
  return set;
}

const gp::PrimitiveSet& full_primitives() {
  using enum gp::Op;
  static const gp::PrimitiveSet set(feature_names(feature_table.size()),
                                    {add, subtract, multiply, divide, sqrt, min, max},
                                    gp::Interval{-2, 2});
  return set;
}

}  // namespace evocard::agents
