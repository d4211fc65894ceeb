#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

/// Returns the defender that the triggers leave, or `no_slot` if they have called the attack off.
[[gnu::noinline]] Slot Resolver::announce_attack(Slot attacker, Slot defender) {
  // Stamps are compared exactly, since a stolen minion brings an old one into a vacated slot.
  const auto is_still = [&](Slot slot, Stamp stamp) {
    return state_.present.has(slot) && state_.stamp[slot] == stamp;
  };
  const Stamp attacker_stamp = state_.stamp[attacker];
  aim_ = defender;
  // A new defender is announced in its turn, and may set off other secrets.
  do {
    defender = aim_;
    for (const Side side : {Side{state_.active}, other(state_.active)}) {
      if (const Characters hosts = state_.with(Trait::aim_attack) & Characters::of_side(side))
        dispatch(Trait::aim_attack, {.subject = attacker, .object = defender}, hosts);
    }
  } while (aim_ != defender && is_still(attacker, attacker_stamp) && spend_step());

  const Stamp defender_stamp = state_.stamp[defender];
  const auto both_stayed = [&] {
    return is_still(attacker, attacker_stamp) && is_still(defender, defender_stamp);
  };
  if (both_stayed()) fire(Trait::attack, {.subject = attacker, .object = defender});
  settle();
  return both_stayed() && !state_.with(Trait::destroyed) ? defender : no_slot;
}

void Resolver::attack(Slot attacker, Slot defender) {
  if (state_.with(Trait::aim_attack) | state_.with(Trait::attack)) {
    defender = announce_attack(attacker, defender);
    if (defender == no_slot) return;
  }

  const Characters who = Characters::only(attacker);
  state_.with(Trait::attacked_twice) |= state_.with(Trait::attacked) & who;
  state_.with(Trait::attacked) |= who;
  if (state_.has(attacker, Trait::stealth)) remove_keywords(state_, who, bit(Trait::stealth));
  exchange_blows(attacker, defender);
  fire(Trait::after_attack, {.subject = attacker, .object = defender});
}

void Resolver::exchange_blows(Slot attacker, Slot defender) {
  const int blow = state_.attack(attacker);
  const int counter_blow = state_.attack(defender);
  std::array hits{Hit{defender, land(defender, blow, attacker)},
                  Hit{attacker, land(attacker, counter_blow, defender)}};
  if (Weapon& weapon = mover().weapon; is_hero(attacker) && weapon) --weapon.durability;
  unsettled_ = true;
  if (state_.with(Trait::lifesteal)) {
    drain(attacker, hits[0].amount);
    drain(defender, hits[1].amount);
  }
  if (state_.with(Trait::damage)) report(hits, Trait::damage);
}

}  // namespace evocard::cardsim::detail
