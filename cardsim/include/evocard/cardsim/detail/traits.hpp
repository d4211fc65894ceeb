#pragma once

#include <bit>
#include <cstdint>

namespace evocard::cardsim::detail {

/// Whatever is either true or false of a character. The state keeps the set of characters for each.
enum class Trait : std::uint8_t {
  // Keywords, which cards and auras can give.
  taunt,
  charge,
  rush,
  divine_shield,
  windfury,
  stealth,
  poisonous,
  lifesteal,
  immune,
  elusive,
  cant_attack,
  cant_attack_heroes,
  freezes,
  frozen,
  unkillable,
  short_turns,
  double_battlecries,
  double_spells,
  harmful_healing,

  // Events: the character, or something attached to it, listens for this.
  turn_start,
  turn_end,
  cast,
  aim_spell,
  play,
  after_play,
  arrive,
  after_arrive,
  aim_attack,
  attack,
  after_attack,
  damage,
  fatal_damage,
  heal,
  death,
  discard,
  overload,
  use_power,
  reveal_secret,
  deathrattle,
  discarded,
  start_of_game,
  // Auras, in the order in which they are worked out.
  keyword_aura,
  stat_aura,
  attack_aura,
  restless_aura,  ///< One of the three above can change while the board stays as it is.
  cost_aura,

  // Silence leaves the rest alone.
  beast,
  demon,
  dragon,
  elemental,
  mech,
  murloc,
  pirate,
  totem,
  silenced,
  just_arrived,
  attacked,
  attacked_twice,
  borrowed,
  destroyed,
};

constexpr int index(Trait trait) { return static_cast<int>(trait); }

/// A set of traits, a bit each.
using Traits = std::uint64_t;
constexpr int trait_capacity = 64;
static_assert(index(Trait::destroyed) < trait_capacity);

constexpr Traits bit(Trait trait) { return Traits{1} << index(trait); }
constexpr Traits span_of(Trait first, Trait last) { return bit(last) * 2 - bit(first); }

constexpr Traits keyword_traits = span_of(Trait::taunt, Trait::harmful_healing);
constexpr Traits event_traits = span_of(Trait::turn_start, Trait::cost_aura);
constexpr Traits race_traits = span_of(Trait::beast, Trait::totem);
constexpr int keyword_count = std::popcount(keyword_traits);

constexpr void for_each_trait(Traits traits, auto visit) {
  for (; traits != 0; traits &= traits - 1) visit(static_cast<Trait>(std::countr_zero(traits)));
}

}  // namespace evocard::cardsim::detail
