#include "rules/combat.hpp"

#include <array>

#include "rules/damage.hpp"
#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {
namespace {

/// Returns the defender that the triggers leave, or `no_slot` if they have called the attack off.
[[gnu::noinline]] Slot announce_attack(Resolver& resolver, Slot attacker, Slot defender) {
  State& state = resolver.state;
  // Stamps are compared exactly, since a stolen minion brings an old one into a vacated slot.
  const auto is_still = [&](Slot slot, Stamp stamp) {
    return state.present.has(slot) && state.stamp[slot] == stamp;
  };
  const Stamp attacker_stamp = state.stamp[attacker];
  resolver.aim = defender;
  // A new defender is announced in its turn, and may set off other secrets.
  do {
    defender = resolver.aim;
    for (const Side side : {Side{state.active}, other(state.active)}) {
      if (const Characters hosts = state.with(Trait::aim_attack) & Characters::of_side(side))
        dispatch(resolver, Trait::aim_attack, {.subject = attacker, .object = defender}, hosts);
    }
  } while (resolver.aim != defender && is_still(attacker, attacker_stamp) && resolver.spend_step());

  const Stamp defender_stamp = state.stamp[defender];
  const auto both_stayed = [&] {
    return is_still(attacker, attacker_stamp) && is_still(defender, defender_stamp);
  };
  if (both_stayed()) fire(resolver, Trait::attack, {.subject = attacker, .object = defender});
  resolver.end_phase();
  return both_stayed() && !state.with(Trait::destroyed) ? defender : no_slot;
}

void exchange_blows(Resolver& resolver, Slot attacker, Slot defender) {
  State& state = resolver.state;
  const int blow = state.attack(attacker);
  const int counter_blow = state.attack(defender);
  std::array hits{Hit{defender, apply_hit(resolver, defender, blow, attacker)},
                  Hit{attacker, apply_hit(resolver, attacker, counter_blow, defender)}};
  if (Weapon& weapon = resolver.mover().weapon; is_hero(attacker) && weapon) --weapon.durability;
  resolver.note_change();
  if (state.with(Trait::lifesteal)) {
    apply_lifesteal(resolver, attacker, hits[0].amount);
    apply_lifesteal(resolver, defender, hits[1].amount);
  }
  if (state.with(Trait::damage)) announce_hits(resolver, hits, Trait::damage);
}

}  // namespace

void resolve_attack(Resolver& resolver, Slot attacker, Slot defender) {
  State& state = resolver.state;
  if (state.with(Trait::aim_attack) | state.with(Trait::attack)) {
    defender = announce_attack(resolver, attacker, defender);
    if (defender == no_slot) return;
  }

  const Characters who = Characters::only(attacker);
  state.with(Trait::attacked_twice) |= state.with(Trait::attacked) & who;
  state.with(Trait::attacked) |= who;
  if (state.has(attacker, Trait::stealth)) remove_keywords(state, who, bit(Trait::stealth));
  exchange_blows(resolver, attacker, defender);
  fire(resolver, Trait::after_attack, {.subject = attacker, .object = defender});
}

}  // namespace evocard::cardsim::detail
