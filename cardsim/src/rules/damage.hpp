#pragma once

#include <span>

#include "rules/resolver.hpp"

// Damage and healing. All of one effect's hits land before any of their triggers run.
namespace evocard::cardsim::detail {

struct Hit {
  Slot victim;
  int amount;
  bool overkills;  ///< It left a minion below 0 Health.
};
using Hits = InlineVector<Hit, slot_count, int>;

/// Spends Armor on a hit, and returns the rest.
inline int past_armor(Player& player, int amount) {
  add_to(player.damage_this_turn, amount);
  const int absorbed = std::min<int>(player.armor, amount);
  player.armor -= absorbed;
  return amount - absorbed;
}

inline Hit take_wound(Resolver& resolver, Hit hit, int wound, int lowest_health) {
  Stat& health = resolver.state.health[hit.victim];
  const int left = health - wound;
  health = static_cast<Stat>(left);
  if (left > 0) return hit;
  health = static_cast<Stat>(std::max(left, lowest_health));
  if (health <= 0) resolver.note_may_die(Characters::only(hit.victim));
  hit.overkills = health < 0 && !is_hero(hit.victim);
  return hit;
}

/// Returns the hit as it landed, which may be on another victim. Its amount counts what Armor
/// absorbed and what an unkillable was spared. The caller sees to Lifesteal and to the triggers.
Hit apply_any_hit(Resolver& resolver, Slot victim, int amount, Slot source);

/// The same, but quick where no keyword, Secret or aura has a say.
[[gnu::always_inline]] inline Hit apply_hit(Resolver& resolver, Slot victim, int amount,
                                            Slot source) {
  State& state = resolver.state;
  if (amount <= 0) return {victim, 0, false};
  const Characters guarded =
      state.with(Trait::immune) | state.with(Trait::divine_shield) | state.with(Trait::unkillable);
  if ((guarded & Characters::only(victim)) | state.with(Trait::face_damage) |
      state.with(Trait::fatal_damage) | state.with(Trait::rule_aura) |
      state.with(Trait::poisonous) | state.with(Trait::freezes)) [[unlikely]]
    return apply_any_hit(resolver, victim, amount, source);
  const int wound = is_hero(victim) ? past_armor(state.players[side_of(victim)], amount) : amount;
  return take_wound(resolver, {victim, amount, false}, wound, -max_stat);
}
/// Heals the hero of `source`, if that has Lifesteal.
void apply_lifesteal(Resolver& resolver, Slot source, int amount);

inline bool is_damage_heard(const State& state) {
  return static_cast<bool>(state.with(Trait::damage) | state.with(Trait::deal_damage) |
                           state.with(Trait::overkill));
}
/// Runs the triggers on a hit that has landed: the victim's, the source's, and Overkill.
void announce_hit(Resolver& resolver, Hit hit, Slot source);

/// `source` may be `no_slot`.
void deal_damage(Resolver& resolver, Characters victims, int amount, Slot source);
/// Damage by a card's text. Each hit is left with the damage that it dealt.
void deal_card_hits(Resolver& resolver, Hits& hits, const Context& context);
void heal(Resolver& resolver, Characters patients, int amount, const Context& context);
/// With Spell Damage, and with what doubles spells.
int boosted_damage(const Resolver& resolver, int amount, const Context& context);

void freeze(Resolver& resolver, Characters victims);
void break_shields(Resolver& resolver, Characters who);

/// They die at the end of the phase, whatever their Health.
void destroy(Resolver& resolver, Characters victims);

}  // namespace evocard::cardsim::detail
