#include "rules/deaths.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {
namespace {

struct Death {
  Slot slot;
  CardId card;
  int original_place;
  int place;  ///< In the row as it is now.
  Triggers triggers;
};

void bury(Resolver& resolver, Slot slot) {
  State& state = resolver.state;
  Player& player = state.players[side_of(slot)];
  player.graveyard[player.deaths++ % graveyard_size] = state.card[slot];
  if (player.deaths == 2 * graveyard_size) player.deaths = graveyard_size;
  player.deaths_this_turn = std::min(player.deaths_this_turn + 1, graveyard_size);
  remove_minion(state, slot);
}

[[gnu::noinline]] void bury_with_triggers(Resolver& resolver, Characters dead) {
  State& state = resolver.state;
  InlineVector<Slot, 2 * max_board> order;
  for (const Slot slot : dead) order.push_back(slot);
  std::ranges::sort(order, {}, [&](Slot slot) { return state.stamp[slot]; });

  // Triggers are matched while the dead are still there to be looked at.
  std::array<Death, 2 * max_board> storage;
  const std::span deaths(storage.data(), order.size());
  for (int i = 0; i < order.size(); ++i) {
    const Slot slot = order[i];
    const Row& row = state.players[side_of(slot)].row;
    Death& death = deaths[i];
    death.slot = slot;
    death.card = state.card[slot];
    death.original_place = death.place = row.place_of(slot);
    for (int left = 0; left < death.original_place; ++left)
      death.place -= dead.has(row[left]) ? 1 : 0;
    const Event event{.subject = slot, .card = death.card};
    gather_triggers(resolver, Trait::deathrattle, event,
                    state.with(Trait::deathrattle) & Characters::only(slot), death.triggers);
    gather_triggers(resolver, Trait::death, event, state.with(Trait::death) - dead, death.triggers);
  }
  for (const Slot slot : order) bury(resolver, slot);
  refresh_auras(state, resolver.program);

  for (const Death& death : deaths) {
    const Side side = side_of(death.slot);
    const int row_before = state.players[side].row.size();
    for (const Trigger& trigger : death.triggers) {
      const bool is_deathrattle = trigger.ability->event == Trait::deathrattle;
      if (!is_deathrattle && !still_listens(resolver, trigger.origin)) continue;
      Context context = is_deathrattle ? Context(side, no_slot) : Query::context_of(trigger.origin);
      context.card = death.card;
      if (context.side == side && context.self() == no_slot)
        context.vacated_place = static_cast<std::int8_t>(death.place);
      run_trigger(resolver, trigger, context);
    }
    const int growth = state.players[side].row.size() - row_before;
    for (Death& later : deaths) {
      if (side_of(later.slot) == side && later.original_place > death.original_place) {
        later.place = std::clamp(later.place + growth, 0, max_board);
      }
    }
  }
}

}  // namespace

void remove_dead(Resolver& resolver, Characters dead) {
  const State& state = resolver.state;
  if ((state.with(Trait::deathrattle) & dead) | state.with(Trait::death))
    return bury_with_triggers(resolver, dead);
  for (const Slot slot : dead) bury(resolver, slot);
}

}  // namespace evocard::cardsim::detail
