// The end of a phase: auras are refreshed, then all who are dying leave together, and their
// Deathrattles run in order of play. That is a phase too, so it repeats until nobody dies.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {
namespace {

struct Death {
  Slot slot;
  CardId card;
  int original_place;
  int place;  ///< In the row as it is now.
  Triggers triggers;
};

}  // namespace

void Resolver::resolve_deaths() {
  while (std::exchange(unsettled_, false)) {
    refresh_auras(state_, program_);
    for (const Side side : {0, 1}) {
      const Weapon& weapon = state_.players[side].weapon;
      if ((weapon.durability <= 0 || weapon_destroyed_[side]) && weapon) remove_weapon(side);
    }
    if (program_.auras_lower_health) wounded_ = everybody;
    if (!wounded_) continue;

    Characters dead = nobody;
    for (const Slot slot : std::exchange(wounded_, nobody) & state_.present) {
      // An aura cannot keep alive what has no Health of its own, so losing one never kills.
      if (state_.is_dying(slot) || state_.own_max_health[slot] <= 0) dead |= Characters::only(slot);
    }
    state_.with(Trait::destroyed) |= dead & heroes;
    dead &= minions;
    if (!dead) continue;
    unsettled_ = true;
    if ((state_.with(Trait::deathrattle) & dead) | state_.with(Trait::death)) {
      bury_with_triggers(dead);
    } else {
      for (const Slot slot : dead) bury(slot);
    }
  }
}

void Resolver::bury(Slot slot) {
  Player& player = state_.players[side_of(slot)];
  player.graveyard[player.deaths++ % graveyard_size] = state_.card[slot];
  if (player.deaths == 2 * graveyard_size) player.deaths = graveyard_size;
  player.deaths_this_turn = std::min(player.deaths_this_turn + 1, graveyard_size);
  remove_minion(state_, slot);
}

void Resolver::bury_with_triggers(Characters dead) {
  InlineVector<Slot, 2 * max_board> order;
  for (const Slot slot : dead) order.push_back(slot);
  std::ranges::sort(order, {}, [&](Slot slot) { return state_.stamp[slot]; });

  // Triggers are matched while the dead are still there to be looked at.
  std::array<Death, 2 * max_board> storage;
  const std::span deaths(storage.data(), order.size());
  for (int i = 0; i < order.size(); ++i) {
    const Slot slot = order[i];
    const Row& row = state_.players[side_of(slot)].row;
    Death& death = deaths[i];
    death.slot = slot;
    death.card = state_.card[slot];
    death.original_place = death.place = row.place_of(slot);
    for (int left = 0; left < death.original_place; ++left)
      death.place -= dead.has(row[left]) ? 1 : 0;
    const Event event{.subject = slot, .card = death.card};
    gather(Trait::deathrattle, event, state_.with(Trait::deathrattle) & Characters::only(slot),
           death.triggers);
    gather(Trait::death, event, state_.with(Trait::death) - dead, death.triggers);
  }
  for (const Slot slot : order) bury(slot);
  refresh_auras(state_, program_);

  for (const Death& death : deaths) {
    const Side side = side_of(death.slot);
    const int row_before = state_.players[side].row.size();
    for (const Trigger& trigger : death.triggers) {
      const bool is_deathrattle = trigger.ability->event == Trait::deathrattle;
      if (!is_deathrattle && !still_listens(trigger.origin)) continue;
      Context context = is_deathrattle ? Context(side, no_slot) : Query::context_of(trigger.origin);
      context.card = death.card;
      if (context.side == side && context.self() == no_slot)
        context.vacated_place = static_cast<std::int8_t>(death.place);
      run_trigger(trigger, context);
    }
    const int growth = state_.players[side].row.size() - row_before;
    for (Death& later : deaths) {
      if (side_of(later.slot) == side && later.original_place > death.original_place) {
        later.place = std::clamp(later.place + growth, 0, max_board);
      }
    }
  }
}

}  // namespace evocard::cardsim::detail
