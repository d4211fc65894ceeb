// Damage and healing. All of one effect's hits land before any of their triggers run.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

/// Returns the damage dealt, which counts what Armor absorbed and what an unkillable was spared.
int Resolver::land(Slot victim, int amount, Slot source) {
  if (amount <= 0) return 0;
  const Characters who = Characters::only(victim);
  int lowest_health = -max_stat;
  if ((state_.with(Trait::immune) | state_.with(Trait::divine_shield) |
       state_.with(Trait::unkillable)) &
      who) {
    if (state_.has(victim, Trait::immune)) return 0;
    if (state_.has(victim, Trait::divine_shield)) {
      remove_keywords(state_, who, bit(Trait::divine_shield));
      return 0;
    }
    lowest_health = std::min<int>(state_.health[victim], 1);
  }

  int wound = amount;
  if (is_hero(victim)) {
    wound = land_on_hero(side_of(victim), amount);
    if (wound < 0) return 0;
  }
  state_.health[victim] = std::max(state_.health[victim] - wound, lowest_health);
  if (state_.health[victim] <= 0) wounded_ |= who;

  if ((state_.with(Trait::poisonous) | state_.with(Trait::freezes)).has(source)) {
    if (state_.has(source, Trait::poisonous)) destroy(who & minions);
    if (state_.has(source, Trait::freezes)) give_keywords(state_, who, bit(Trait::frozen));
  }
  return amount;
}

/// Returns what gets past the Armor, or -1 if a secret stopped the hit.
int Resolver::land_on_hero(Side side, int amount) {
  const Slot hero = hero_of(side);
  Stat& armor = state_.players[side].armor;
  if (state_.with(Trait::fatal_damage) && amount >= state_.health[hero] + armor) {
    fire(Trait::fatal_damage, {.subject = hero, .amount = amount});
    if (state_.has(hero, Trait::immune)) return -1;
  }
  const int absorbed = std::min<int>(armor, amount);
  armor -= absorbed;
  return amount - absorbed;
}

void Resolver::report(std::span<Hit> hits, Trait event) {
  for (const auto [victim, amount] : hits) {
    if (amount > 0 && state_.present.has(victim))
      fire(event, {.subject = victim, .amount = clamped(amount)});
  }
}

namespace {

void sort_by_play_order(Hits& hits, const State& state) {
  std::ranges::sort(hits, {},
                    [&](Hit hit) { return std::pair(state.stamp[hit.victim], hit.victim); });
}

}  // namespace

void Resolver::deal_hits(Hits& hits, Slot source) {
  int total = 0;
  for (Hit& hit : hits) {
    // A secret that an earlier hit set off may have removed this victim.
    hit.amount = state_.present.has(hit.victim) ? land(hit.victim, hit.amount, source) : 0;
    total += hit.amount;
  }
  unsettled_ = true;
  if (state_.with(Trait::lifesteal)) drain(source, total);
  if (!state_.with(Trait::damage)) return;
  sort_by_play_order(hits, state_);
  report(hits, Trait::damage);
}

void Resolver::damage(Characters victims, int amount, Slot source) {
  Hits hits;
  for (const Slot victim : victims) hits.push_back({victim, amount});
  deal_hits(hits, source);
}

void Resolver::drain(Slot source, int amount) {
  if (amount == 0 || !state_.has(source, Trait::lifesteal)) return;
  const Side side = side_of(source);
  heal(Characters::only(hero_of(side)), amount, {side, no_slot});
}

void Resolver::heal(Characters patients, int amount, const Context& context) {
  if (state_.side_has(context.side, Trait::harmful_healing)) {
    return damage(patients, doubled(amount, context), no_slot);
  }
  amount = doubled(amount, context);
  Hits heals;
  for (const Slot patient : patients) {
    const int missing = state_.max_health(patient) - state_.health[patient];
    const int restored = std::max(0, std::min(amount, missing));
    state_.health[patient] = clamped(state_.health[patient] + restored);
    heals.push_back({patient, restored});
  }
  end_enrage(state_, program_);
  if (!state_.with(Trait::heal)) return;
  sort_by_play_order(heals, state_);
  report(heals, Trait::heal);
}

int Resolver::doubled(int amount, const Context& context) const {
  if (context.doer == Doer::character || !state_.with(Trait::double_spells)) return amount;
  const int doublers =
      (state_.with(Trait::double_spells) & Characters::of_side(context.side)).count();
  return clamped(amount * (1 << doublers));
}

int Resolver::boosted(int amount, const Context& context) const {
  if (context.doer == Doer::spell)
    amount = clamped(amount + state_.total_spell_damage(context.side));
  return doubled(amount, context);
}

void Resolver::damage_effect(const Effect& effect, const Context& context) {
  // The amount is read for each victim, since it may be random.
  Hits hits;
  for (const Slot victim : select(effect.who, context)) {
    hits.push_back({victim, boosted(value(effect.first, context), context)});
  }
  deal_card_hits(hits, context);
}

void Resolver::missiles(const Effect& effect, const Context& context) {
  for (int left = boosted(value(effect.first, context), context); left > 0 && spend_step();
       --left) {
    Hits hits;
    for (const Slot victim : select(effect.who, context)) hits.push_back({victim, 1});
    deal_card_hits(hits, context);
  }
}

void Resolver::deal_card_hits(Hits& hits, const Context& context) {
  deal_hits(hits, context.self());
  if (!context.drains) return;
  int total = 0;
  for (const Hit hit : hits) total += hit.amount;
  heal(Characters::only(hero_of(context.side)), clamped(total), {context.side, no_slot});
}

void Resolver::destroy(Characters victims) {
  state_.with(Trait::destroyed) |= victims;
  wounded_ |= victims;
}

}  // namespace evocard::cardsim::detail
