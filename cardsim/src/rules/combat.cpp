#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

void Resolver::attack(Slot attacker, Slot defender) {
  const Stamp started = state_.last_stamp;

  if (state_.with(Trait::aim_attack) | state_.with(Trait::attack)) {
    aim_ = defender;
    // A new defender is announced in its turn, and may set off other secrets.
    do {
      defender = aim_;
      fire(Trait::aim_attack, {.subject = attacker, .object = defender});
    } while (aim_ != defender && stayed(attacker, started) && spend_step());
    const Stamp aimed = state_.last_stamp;
    if (stayed(attacker, started) && stayed(defender, aimed)) {
      fire(Trait::attack, {.subject = attacker, .object = defender});
    }
    settle();
    if (!stayed(attacker, started) || !stayed(defender, aimed) || state_.with(Trait::destroyed))
      return;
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
