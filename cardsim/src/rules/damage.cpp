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
  Stat& armor = state.players[side].armor;
  if (state.with(Trait::fatal_damage) && amount >= state.health[hero] + armor) {
    fire(resolver, Trait::fatal_damage, {.subject = hero, .amount = amount});
    if (state.has(hero, Trait::immune)) return -1;
  }
  const int absorbed = std::min<int>(armor, amount);
  armor -= absorbed;
  return amount - absorbed;
}

int doubled_amount(const Resolver& resolver, int amount, const Context& context) {
  const State& state = resolver.state;
  if (context.runs_as == RunsAs::character || !state.with(Trait::double_spells)) return amount;
  const int doublers =
      (state.with(Trait::double_spells) & Characters::of_side(context.side)).count();
  return clamped(amount * (1 << doublers));
}

void deal_hits(Resolver& resolver, Hits& hits, Slot source) {
  State& state = resolver.state;
  int total = 0;
  for (Hit& hit : hits) {
    // A secret that an earlier hit set off may have removed this victim.
    hit.amount =
        state.present.has(hit.victim) ? apply_hit(resolver, hit.victim, hit.amount, source) : 0;
    total += hit.amount;
  }
  resolver.note_change();
  if (state.with(Trait::lifesteal)) apply_lifesteal(resolver, source, total);
  if (!state.with(Trait::damage)) return;
  sort_by_play_order(hits, state);
  announce_hits(resolver, hits, Trait::damage);
}

}  // namespace

int apply_hit(Resolver& resolver, Slot victim, int amount, Slot source) {
  State& state = resolver.state;
  if (amount <= 0) return 0;
  const Characters who = Characters::only(victim);
  int lowest_health = -max_stat;
  if ((state.with(Trait::immune) | state.with(Trait::divine_shield) |
       state.with(Trait::unkillable)) &
      who) {
    if (state.has(victim, Trait::immune)) return 0;
    if (state.has(victim, Trait::divine_shield)) {
      remove_keywords(state, who, bit(Trait::divine_shield));
      return 0;
    }
    lowest_health = std::min<int>(state.health[victim], 1);
  }

  int wound = amount;
  if (is_hero(victim)) {
    wound = damage_past_armor(resolver, side_of(victim), amount);
    if (wound < 0) return 0;
  }
  state.health[victim] = std::max(state.health[victim] - wound, lowest_health);
  if (state.health[victim] <= 0) resolver.note_may_die(who);

  if ((state.with(Trait::poisonous) | state.with(Trait::freezes)).has(source)) {
    if (state.has(source, Trait::poisonous)) destroy(resolver, who & minions);
    if (state.has(source, Trait::freezes)) give_keywords(state, who, bit(Trait::frozen));
  }
  return amount;
}

void announce_hits(Resolver& resolver, std::span<Hit> hits, Trait event) {
  for (const auto [victim, amount] : hits) {
    if (amount > 0 && resolver.state.present.has(victim))
      fire(resolver, event, {.subject = victim, .amount = clamped(amount)});
  }
}

void deal_damage(Resolver& resolver, Characters victims, int amount, Slot source) {
  Hits hits;
  for (const Slot victim : victims) hits.push_back({victim, amount});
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
  amount = doubled_amount(resolver, amount, context);
  Hits heals;
  for (const Slot patient : patients) {
    const int missing = state.max_health(patient) - state.health[patient];
    const int restored = std::max(0, std::min(amount, missing));
    state.health[patient] = clamped(state.health[patient] + restored);
    heals.push_back({patient, restored});
  }
  end_enrage(state, resolver.program);
  if (!state.with(Trait::heal)) return;
  sort_by_play_order(heals, state);
  announce_hits(resolver, heals, Trait::heal);
}

int boosted_damage(const Resolver& resolver, int amount, const Context& context) {
  if (context.runs_as == RunsAs::spell)
    amount = clamped(amount + resolver.state.total_spell_damage(context.side));
  return doubled_amount(resolver, amount, context);
}

void deal_card_hits(Resolver& resolver, Hits& hits, const Context& context) {
  deal_hits(resolver, hits, context.self());
  if (!context.has_lifesteal) return;
  int total = 0;
  for (const Hit hit : hits) total += hit.amount;
  heal(resolver, Characters::only(hero_of(context.side)), clamped(total), {context.side, no_slot});
}

void destroy(Resolver& resolver, Characters victims) {
  resolver.state.with(Trait::destroyed) |= victims;
  resolver.note_may_die(victims);
}

}  // namespace evocard::cardsim::detail
