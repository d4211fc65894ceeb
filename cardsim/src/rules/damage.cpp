#include "rules/damage.hpp"

#include <algorithm>
#include <utility>

#include "rules/attack.hpp"
#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {
namespace {

void sort_by_play_order(Hits& hits, const State& state) {
  std::ranges::sort(hits, {},
                    [&](Hit hit) { return std::pair(state.stamp[hit.victim], hit.victim); });
}

/// Returns what gets past the Armor, or -1 if a secret stopped the hit.
int damage_past_armor(Resolver& resolver, Side side, int amount) {
  State& state = resolver.state;
  const Slot hero = hero_of(side);
  Player& player = state.players[side];
  if (state.with(Trait::fatal_damage) && amount >= state.health[hero] + player.armor) {
    fire(resolver, Trait::fatal_damage, {.subject = hero, .amount = amount});
    if (state.has(hero, Trait::immune)) return -1;
  }
  return past_armor(player, amount);
}

int doubled(int amount, int times) { return clamped(amount * (1 << std::min(times, 14))); }

[[gnu::noinline]] int bent_hero_damage(const Resolver& resolver, Side side, int amount) {
  amount = doubled(clamped(amount), resolver.query().bent(side, Rule::double_hero_damage));
  return resolver.query().bent(side, Rule::hero_damage_limit) > 0 ? 1 : amount;
}

/// Runs the triggers on an event that has just happened to each of them.
void announce_each(Resolver& resolver, Trait event, Characters subjects) {
  if (!resolver.state.with(event)) return;
  for (const Slot slot : subjects) {
    if (resolver.state.present.has(slot)) fire(resolver, event, {.subject = slot});
  }
}

int doubled_amount(const Resolver& resolver, int amount, const Context& context) {
  const State& state = resolver.state;
  if (context.runs_as == RunsAs::character ||
      !(state.with(Trait::double_spells) | state.with(Trait::rule_aura)))
    return amount;
  int times = (state.with(Trait::double_spells) & Characters::of_side(context.side)).count();
  if (context.runs_as == RunsAs::power)
    times += resolver.query().bent(context.side, Rule::double_power);
  return doubled(amount, times);
}

/// Whoever takes the hit after the triggers on it, or `no_slot`.
[[gnu::noinline]] Slot intercepted(Resolver& resolver, Slot victim, int amount) {
  const Slot outer_aim = std::exchange(resolver.aim, victim);
  fire(resolver, Trait::face_damage, {.subject = victim, .amount = clamped(amount)});
  victim = std::exchange(resolver.aim, outer_aim);
  return resolver.state.present.has(victim) ? victim : no_slot;
}

[[gnu::noinline]] void announce_hits(Resolver& resolver, Hits& hits, Slot source) {
  sort_by_play_order(hits, resolver.state);
  for (const Hit hit : hits) announce_hit(resolver, hit, source);
}

[[gnu::always_inline]] inline void deal_hits(Resolver& resolver, Hits& hits, Slot source) {
  State& state = resolver.state;
  int total = 0;
  for (Hit& hit : hits) {
    // A secret that an earlier hit set off may have removed this victim.
    hit = apply_hit(resolver, hit.victim, state.present.has(hit.victim) ? hit.amount : 0, source);
    total += hit.amount;
  }
  resolver.note_change();
  if (state.with(Trait::lifesteal)) apply_lifesteal(resolver, source, total);
  if (is_damage_heard(state)) announce_hits(resolver, hits, source);
}

void note_power_hits(Resolver& resolver, const Hits& hits, const Context& context) {
  for (const Hit hit : hits) {
    if (hit.amount == 0) continue;
    add_to(resolver.state.players[context.side].totals.power_damage, hit.amount);
    fire(resolver, Trait::power_hit,
         {.subject = hero_of(context.side), .object = hit.victim, .amount = clamped(hit.amount)});
  }
}

[[gnu::noinline]] void announce_card_hits(Resolver& resolver, const Hits& hits,
                                          const Context& context) {
  for (const Hit hit : hits) {
    if (hit.amount == 0) continue;
    fire(resolver, Trait::card_hit,
         {.subject = hero_of(context.author()),
          .object = hit.victim,
          .amount = clamped(hit.amount)});
  }
}

[[gnu::noinline]] void run_spell_overkills(Resolver& resolver, const Hits& hits,
                                           const Context& context) {
  for (const Hit hit : hits) {
    if (hit.overkills && context.side == resolver.state.active)
      run_own_abilities(resolver, Trait::overkill, context.side, context.source);
  }
}

}  // namespace

[[gnu::noinline]] Hit apply_any_hit(Resolver& resolver, Slot victim, int amount, Slot source) {
  State& state = resolver.state;
  const Hit missed{victim, 0, false};
  if (state.with(Trait::face_damage)) [[unlikely]] {
    victim = intercepted(resolver, victim, amount);
    if (victim == no_slot) return missed;
  }
  const Characters who = Characters::only(victim);
  int lowest_health = -max_stat;
  if ((state.with(Trait::immune) | state.with(Trait::divine_shield) |
       state.with(Trait::unkillable)) &
      who) {
    if (state.has(victim, Trait::immune)) return missed;
    if (state.has(victim, Trait::divine_shield)) {
      break_shields(resolver, who);
      return missed;
    }
    lowest_health = std::min<int>(state.health[victim], 1);
  }

  int wound = amount;
  if (is_hero(victim)) {
    if (state.with(Trait::rule_aura)) [[unlikely]]
      amount = bent_hero_damage(resolver, side_of(victim), amount);
    wound = damage_past_armor(resolver, side_of(victim), amount);
    if (wound < 0) return missed;
  }
  const Hit hit = take_wound(resolver, {victim, amount, false}, wound, lowest_health);
  if ((state.with(Trait::poisonous) | state.with(Trait::freezes)).has(source)) {
    if (state.has(source, Trait::poisonous)) destroy(resolver, who & minions);
    if (state.has(source, Trait::freezes)) freeze(resolver, who);
  }
  return hit;
}

void announce_hit(Resolver& resolver, Hit hit, Slot source) {
  const State& state = resolver.state;
  if (hit.amount == 0) return;
  const int amount = clamped(hit.amount);
  if (state.present.has(hit.victim))
    fire(resolver, Trait::damage, {.subject = hit.victim, .amount = amount});
  if (!state.present.has(source)) return;
  const Event dealt{.subject = source, .object = hit.victim, .amount = amount};
  fire(resolver, Trait::deal_damage, dealt);
  if (hit.overkills && side_of(source) == state.active && state.has(source, Trait::overkill))
    dispatch(resolver, Trait::overkill, dealt, Characters::only(source));
}

void deal_damage(Resolver& resolver, Characters victims, int amount, Slot source) {
  Hits hits;
  for (const Slot victim : victims) hits.push_back({victim, amount, false});
  deal_hits(resolver, hits, source);
}

void apply_lifesteal(Resolver& resolver, Slot source, int amount) {
  if (amount == 0 || !resolver.state.has(source, Trait::lifesteal)) return;
  const Side side = side_of(source);
  heal(resolver, Characters::only(hero_of(side)), amount, {side, no_slot});
}

void heal(Resolver& resolver, Characters patients, int amount, const Context& context) {
  State& state = resolver.state;
  if (state.side_has(context.side, Trait::harmful_healing)) {
    return deal_damage(resolver, patients, doubled_amount(resolver, amount, context), no_slot);
  }
  amount = doubled(doubled_amount(resolver, amount, context),
                   resolver.query().bent(context.side, Rule::double_healing));
  Hits heals;
  for (const Slot patient : patients) {
    const int missing = state.max_health(patient) - state.health[patient];
    const int restored = std::max(0, std::min(amount, missing));
    state.health[patient] = clamped(state.health[patient] + restored);
    add_to(state.players[context.side].totals.health_restored, restored);
    if (restored == 0) continue;
    heals.push_back({patient, restored, false});
    state.players[side_of(patient)].healed_this_turn |= is_hero(patient);
  }
  end_enrage(state, resolver.program);
  if (!(state.with(Trait::heal) | state.with(Trait::restore))) return;
  sort_by_play_order(heals, state);
  for (const Hit healed : heals) {
    if (!state.present.has(healed.victim)) continue;
    fire(resolver, Trait::heal, {.subject = healed.victim, .amount = healed.amount});
    fire(resolver, Trait::restore,
         {.subject = hero_of(context.side), .object = healed.victim, .amount = healed.amount});
  }
}

int boosted_damage(const Resolver& resolver, int amount, const Context& context) {
  if (context.runs_as == RunsAs::spell) {
    if (resolver.program[context.source].is(Tag::unboosted)) return amount;
    amount = clamped(amount + resolver.state.total_spell_damage(context.side));
  }
  if (context.runs_as == RunsAs::power)
    amount = clamped(amount + resolver.query().bent(context.side, Rule::power_damage));
  return doubled_amount(resolver, amount, context);
}

void deal_card_hits(Resolver& resolver, Hits& hits, const Context& context) {
  deal_hits(resolver, hits, context.self());
  const bool is_spell = context.runs_as == RunsAs::spell;
  if (context.has_lifesteal ||
      (is_spell && resolver.query().bent(context.side, Rule::spell_lifesteal) > 0)) {
    int total = 0;
    for (const Hit hit : hits) total += hit.amount;
    heal(resolver, Characters::only(hero_of(context.side)), clamped(total),
         {context.side, no_slot});
  }
  if (context.runs_as == RunsAs::power) {
    note_power_hits(resolver, hits, context);
  } else if (resolver.state.with(Trait::card_hit)) {
    announce_card_hits(resolver, hits, context);
  }
  if (is_spell && resolver.program[context.source].has(Trait::overkill))
    run_spell_overkills(resolver, hits, context);
}

void freeze(Resolver& resolver, Characters victims) {
  const Characters newly_frozen = victims - resolver.state.with(Trait::frozen);
  give_keywords(resolver.state, victims, bit(Trait::frozen));
  announce_each(resolver, Trait::freeze, newly_frozen);
}

void break_shields(Resolver& resolver, Characters who) {
  who &= resolver.state.with(Trait::divine_shield);
  remove_keywords(resolver.state, who, bit(Trait::divine_shield));
  announce_each(resolver, Trait::lose_shield, who);
}

void destroy(Resolver& resolver, Characters victims) {
  resolver.state.with(Trait::destroyed) |= victims;
  resolver.note_may_die(victims);
}

}  // namespace evocard::cardsim::detail
