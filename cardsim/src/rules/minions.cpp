#include "rules/minions.hpp"

#include "rules/damage.hpp"
#include "rules/interpreter.hpp"
#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {

Slot put_on_board(Resolver& resolver, Side side, int place, const Obtained& minion) {
  State& state = resolver.state;
  const Slot slot = open_slot(state, side, place);
  if (minion.original != no_slot) {
    copy_character(state, slot, minion.original);
  } else {
    print_character(state, resolver.program, slot, minion.card.id);
    if ((minion.card.attack_change | minion.card.health_change) != 0) {
      state.own_attack[slot] = clamped(state.own_attack[slot] + minion.card.attack_change);
      change_max_health(state, slot, state.own_max_health[slot] + minion.card.health_change, 0);
    }
  }
  if (state.health[slot] <= 0) resolver.note_may_die(Characters::only(slot));
  if (state.has(slot, Trait::totem)) {
    Stat& totems = state.players[side].totems_summoned;
    totems = clamped(totems + 1);
  }
  return slot;
}

void summon(Resolver& resolver, const Obtained& minion, Place wanted, Block then,
            const Context& context) {
  State& state = resolver.state;
  const Row& row = state.players[context.side].row;
  if (row.full() || resolver.program[minion.card.id].type != CardType::minion) return;
  const int end = wanted == Place::left ? 0 : max_board;
  int place = context.vacated_place == no_place ? end : context.vacated_place;
  if (const Characters summoner = context[Anchor::self] & state.minions_of(context.side)) {
    place = row.place_of(summoner.first()) + (wanted == Place::left ? 0 : 1);
  }
  if (wanted == Place::far_right) place = max_board;

  const Slot slot = put_on_board(resolver, context.side, place, minion);
  const Stamp arrived = state.last_stamp;
  if (then.count > 0) run_with_it(resolver, then, slot, context);
  refresh_auras(state, resolver.program);
  for (const Trait kind : {Trait::arrive, Trait::after_arrive}) {
    const Characters hosts = state.with(kind) - Characters::only(slot);
    if (hosts && stayed(state, slot, arrived))
      dispatch(resolver, kind, {.subject = slot, .card = minion.card.id}, hosts);
  }
}

void transform(Resolver& resolver, Slot slot, const Obtained& form) {
  State& state = resolver.state;
  if (resolver.program[form.card.id].type != CardType::minion || form.original == slot) return;
  wipe_slot(state, slot);
  if (form.original != no_slot) {
    copy_character(state, slot, form.original);
  } else {
    print_character(state, resolver.program, slot, form.card.id);
  }
  state.with(Trait::just_arrived) |= Characters::only(slot);
  resolver.note_may_die(Characters::only(slot));
}

void silence(Resolver& resolver, Slot slot) {
  State& state = resolver.state;
  const Rules& printed = resolver.program[state.card[slot]];
  strip_abilities(state, slot);
  state.with(Trait::silenced) |= Characters::only(slot);
  state.own_attack[slot] = printed.attack;
  state.attack_this_turn[slot] = state.attack_while_damaged[slot] = 0;
  state.spell_damage[slot] = 0;
  change_max_health(state, slot, printed.health, state.aura_health[slot]);
}

Slot change_sides(Resolver& resolver, Slot slot) {
  State& state = resolver.state;
  const Side side = other(side_of(slot));
  if (state.players[side].row.full()) {
    destroy(resolver, Characters::only(slot));
    return slot;
  }
  const Slot moved = open_slot(state, side, max_board);
  copy_character(state, moved, slot);
  state.stamp[moved] = state.stamp[slot];
  if (state.has(slot, Trait::destroyed)) destroy(resolver, Characters::only(moved));
  resolver.note_may_die(Characters::only(moved));
  remove_minion(state, slot);
  return moved;
}

Slot give_back(Resolver& resolver, Slot borrowed) {
  State& state = resolver.state;
  state.expiring_keywords[state.active][index(Trait::charge)] -= Characters::only(borrowed);
  reset_keywords(state);
  state.with(Trait::borrowed) -= Characters::only(borrowed);
  resolver.note_change();
  return change_sides(resolver, borrowed);
}

}  // namespace evocard::cardsim::detail
