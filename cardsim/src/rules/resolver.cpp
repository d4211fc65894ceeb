#include "rules/resolver.hpp"

#include <utility>

#include "rules/deaths.hpp"
#include "rules/weapons.hpp"

namespace evocard::cardsim::detail {

void Resolver::process_deaths() {
  while (std::exchange(changed_, false)) {
    refresh_auras(state, program);
    if (is_broken(0)) remove_weapon(*this, 0);
    if (is_broken(1)) remove_weapon(*this, 1);
    if (program.auras_lower_health) may_die_ = everybody;
    if (!may_die_) continue;

    Characters dead = nobody;
    for (const Slot slot : std::exchange(may_die_, nobody) & state.present) {
      // An aura cannot keep alive what has no Health of its own, so losing one never kills.
      if (state.is_dying(slot) || state.own_max_health[slot] <= 0) dead |= Characters::only(slot);
    }
    state.with(Trait::destroyed) |= dead & heroes;
    dead &= minions;
    if (!dead) continue;
    changed_ = true;
    remove_dead(*this, dead);
  }
}

}  // namespace evocard::cardsim::detail
