// Effects that bring minions in, change them, and move them.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

void Resolver::buff(const Effect& effect, const Context& context) {
  const Characters who = select(effect.who, context);
  const int attack = value(effect.first, context);
  const int health = value(effect.second, context);
  for (const Slot slot : who) {
    add_attack(state_, slot, attack, effect.duration);
    if (health != 0)
      change_max_health(state_, slot, state_.own_max_health[slot] + health,
                        state_.aura_health[slot]);
  }
  if (health < 0) wounded_ |= who;
  give_keywords(state_, who, effect.keywords, expiry_of(effect.duration, context.side));
}

Slot Resolver::put_on_board(Side side, int place, const Obtained& minion) {
  const Slot slot = open_slot(state_, side, place);
  if (minion.original != no_slot) {
    copy_character(state_, slot, minion.original);
  } else {
    print_character(state_, program_, slot, minion.card.id);
    if ((minion.card.attack_change | minion.card.health_change) != 0) {
      state_.own_attack[slot] = clamped(state_.own_attack[slot] + minion.card.attack_change);
      change_max_health(state_, slot, state_.own_max_health[slot] + minion.card.health_change, 0);
    }
  }
  if (state_.health[slot] <= 0) wounded_ |= Characters::only(slot);
  if (state_.has(slot, Trait::totem)) {
    Stat& totems = state_.players[side].totems_summoned;
    totems = clamped(totems + 1);
  }
  return slot;
}

void Resolver::summon(const Obtained& minion, const Effect& effect, const Context& context) {
  const Row& row = state_.players[context.side].row;
  if (row.full() || program_[minion.card.id].type != CardType::minion) return;
  const int end = effect.place == Place::left ? 0 : max_board;
  int place = context.vacated_place == no_place ? end : context.vacated_place;
  if (const Characters summoner = context[Anchor::self] & state_.minions_of(context.side)) {
    place = row.place_of(summoner.first()) + (effect.place == Place::left ? 0 : 1);
  }
  if (effect.place == Place::far_right) place = max_board;

  const Slot slot = put_on_board(context.side, place, minion);
  const Stamp arrived = state_.last_stamp;
  if (effect.body.count > 0) run_with_it(effect.body, slot, context);
  refresh_auras(state_, program_);
  for (const Trait kind : {Trait::arrive, Trait::after_arrive}) {
    const Characters hosts = state_.with(kind) - Characters::only(slot);
    if (hosts && stayed(slot, arrived))
      dispatch(kind, {.subject = slot, .card = minion.card.id}, hosts);
  }
}

void Resolver::summon_effect(const Effect& effect, const Context& context) {
  Player& player = state_.players[context.side];
  const int room = max_board - player.row.size();
  if (room == 0) return;
  if (effect.op == Op::summon_jade) {
    const std::span<const CardId> golems = query().listed(source_of(effect), context.side);
    if (golems.empty()) return;
    const CardId golem = golems[std::min<std::size_t>(player.jade, golems.size() - 1)];
    player.jade = clamped(player.jade + 1);
    return summon({plain(golem), no_slot}, effect, context);
  }
  const int count = std::min(room, value(effect.first, context));
  for (Obtained minion : obtain(source_of(effect), count, context)) {
    // An earlier summon's triggers may have taken the original away.
    if (minion.original != no_slot && state_.card[minion.original] != minion.card.id)
      minion.original = no_slot;
    summon(minion, effect, context);
  }
}

void Resolver::transform(Slot slot, const Obtained& form) {
  if (program_[form.card.id].type != CardType::minion || form.original == slot) return;
  wipe_slot(state_, slot);
  if (form.original != no_slot) {
    copy_character(state_, slot, form.original);
  } else {
    print_character(state_, program_, slot, form.card.id);
  }
  state_.with(Trait::just_arrived) |= Characters::only(slot);
  wounded_ |= Characters::only(slot);
}

void Resolver::silence(Slot slot) {
  const Rules& printed = program_[state_.card[slot]];
  strip_abilities(state_, slot);
  state_.with(Trait::silenced) |= Characters::only(slot);
  state_.own_attack[slot] = printed.attack;
  state_.attack_this_turn[slot] = state_.attack_while_damaged[slot] = 0;
  state_.spell_damage[slot] = 0;
  change_max_health(state_, slot, printed.health, state_.aura_health[slot]);
}

/// Returns the minion's new slot. With no room on the other side it is destroyed where it is.
Slot Resolver::change_sides(Slot slot) {
  const Side side = other(side_of(slot));
  if (state_.players[side].row.full()) {
    destroy(Characters::only(slot));
    return slot;
  }
  const Slot moved = open_slot(state_, side, max_board);
  copy_character(state_, moved, slot);
  state_.stamp[moved] = state_.stamp[slot];
  if (state_.has(slot, Trait::destroyed)) destroy(Characters::only(moved));
  wounded_ |= Characters::only(moved);
  remove_minion(state_, slot);
  return moved;
}

Slot Resolver::give_back(Slot borrowed) {
  state_.expiring_keywords[state_.active][index(Trait::charge)] -= Characters::only(borrowed);
  reset_keywords(state_);
  state_.with(Trait::borrowed) -= Characters::only(borrowed);
  unsettled_ = true;
  return change_sides(borrowed);
}

void Resolver::bounce(Slot slot, Slice then, Context& context) {
  auto& hand = state_.players[side_of(slot)].hand;
  if (hand.full()) return destroy(Characters::only(slot));
  hand.push_back(plain(state_.card[slot]));
  remove_minion(state_, slot);
  context.follow(slot, no_slot);
  Context inner = context.inner();
  inner.held = {hand.back().id, static_cast<std::uint8_t>(side_of(slot)),
                static_cast<std::uint8_t>(hand.size() - 1)};
  run(then, inner);
}

void Resolver::swap_with_hand(Slot slot, const Source& source, Context& context) {
  Player& player = state_.players[side_of(slot)];
  for (Obtained minion : obtain(source, 1, context)) {
    if (program_[minion.card.id].type != CardType::minion) return;
    if (minion.original == slot) minion.original = no_slot;
    const int place = player.row.place_of(slot);
    if (!player.hand.full()) player.hand.push_back(plain(state_.card[slot]));
    remove_minion(state_, slot);
    context.follow(slot, no_slot);
    Context there(side_of(slot), no_slot);
    there.vacated_place = static_cast<std::int8_t>(place);
    summon(minion, {}, there);
  }
}

void Resolver::run_on_character(const Effect& effect, Slot slot, Context& context) {
  const int amount = value(effect.first, context);
  const auto set_health = [&](int health) {
    state_.own_max_health[slot] = clamped(health);
    state_.health[slot] = clamped(state_.max_health(slot));
    wounded_ |= Characters::only(slot);
    end_enrage(state_, program_);
  };
  switch (effect.op) {
    case Op::set_attack: return set_attack(state_, program_, slot, amount);
    case Op::set_health: return set_health(amount);
    case Op::set_remaining_health:
      if (amount > state_.max_health(slot)) set_health(amount - state_.aura_health[slot]);
      state_.health[slot] = clamped(std::min(amount, state_.max_health(slot)));
      wounded_ |= Characters::only(slot);
      return;
    default:
      if (is_hero(slot)) return;
  }
  switch (effect.op) {
    case Op::double_attack: return double_attack(state_, program_, slot);
    case Op::swap_stats: {
      const int attack = state_.attack(slot);
      set_attack(state_, program_, slot, state_.health[slot]);
      return set_health(attack);
    }
    case Op::add_spell_damage:
      state_.board_changed = true;
      state_.spell_damage[slot] = clamped(std::max(0, state_.spell_damage[slot] + amount));
      return;
    case Op::silence:
      silence(slot);
      if (state_.has(slot, Trait::borrowed)) context.follow(slot, give_back(slot));
      return;
    case Op::bounce: return bounce(slot, effect.body, context);
    case Op::banish:
      state_.in_play.set_aside |= slot == state_.in_play.minion && slot == context.self();
      remove_minion(state_, slot);
      return context.follow(slot, no_slot);
    case Op::steal: {
      if (side_of(slot) == context.side) return;
      const Slot moved = change_sides(slot);
      context.follow(slot, moved);
      if (moved == slot || effect.duration == Duration::lasting) return;
      state_.with(Trait::borrowed) |= Characters::only(moved);
      give_keywords(state_, Characters::only(moved), bit(Trait::charge),
                    static_cast<Expiry>(state_.active));
      return;
    }
    case Op::transform:
      for (const Obtained& form : obtain(source_of(effect), 1, context)) transform(slot, form);
      return;
    case Op::take_form: {
      const Rules& before = program_[state_.card[slot]];
      const int attack = state_.own_attack[slot] - before.attack;
      const int health = state_.own_max_health[slot] - before.health;
      for (const Obtained& form : obtain(source_of(effect), 1, context)) {
        if (program_[form.card.id].type != CardType::minion || form.original == slot) return;
        transform(slot, form);
        add_attack(state_, slot, attack, Duration::lasting);
        set_health(state_.own_max_health[slot] + health);
      }
      return;
    }
    case Op::swap_with_hand: return swap_with_hand(slot, source_of(effect), context);
    default: return;
  }
}

}  // namespace evocard::cardsim::detail
