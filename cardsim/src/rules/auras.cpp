#include <cstring>

#include "rules/attack.hpp"
#include "rules/board.hpp"
#include "rules/query.hpp"

namespace evocard::cardsim::detail {
namespace {

bool differ(const PerSlot<Stat>& a, const PerSlot<Stat>& b) {
  return std::memcmp(a.data(), b.data(), sizeof(a)) != 0;
}

[[gnu::flatten]] void apply_auras(State& state, const Program& program) {
  const Query query(state, program);
  const auto for_each_aura = [&](Trait kind, auto apply) {
    if (!state.with(kind)) return;
    query.for_each_ability(kind, state.with(kind), [&](const Ability& aura, const Origin& origin) {
      const Context context = Query::context_of(origin);
      if (query.holds(aura.condition, context)) apply(program.effects[aura.effects.first], context);
    });
  };

  if (state.keywords_lent) reset_keywords(state);
  state.keywords_lent = static_cast<bool>(state.with(Trait::keyword_aura));
  for_each_aura(Trait::keyword_aura, [&](const Effect& effect, const Context& context) {
    const Characters who = query.select(effect.who, context);
    for_each_trait(effect.keywords, [&](Trait keyword) { state.with(keyword) |= who; });
  });

  PerSlot<Stat> health{};
  state.aura_attack = {};
  for (Player& player : state.players) player.aura_weapon_attack = 0;
  for_each_aura(Trait::stat_aura, [&](const Effect& effect, const Context& context) {
    const int attack_bonus = query.value(effect.first, context);
    if (effect.op == Op::buff_weapon) {
      Stat& bonus = state.players[context.side].aura_weapon_attack;
      bonus = clamped(bonus + attack_bonus);
      return;
    }
    const int health_bonus = query.value(effect.second, context);
    for (const Slot slot : query.select(effect.who, context)) {
      state.aura_attack[slot] = clamped(state.aura_attack[slot] + attack_bonus);
      if (health_bonus != 0) health[slot] = clamped(health[slot] + health_bonus);
    }
  });
  if (differ(health, state.aura_health)) {
    for (const Slot slot : state.present) {
      change_max_health(state, slot, state.own_max_health[slot], health[slot]);
    }
  }

  for_each_aura(Trait::attack_aura, [&](const Effect& effect, const Context& context) {
    const int attack = query.value(effect.first, context);
    for (const Slot slot : query.select(effect.who, context)) {
      state.aura_attack[slot] = clamped(attack - state.own_attack[slot]);
    }
  });
}

}  // namespace

void derive_auras(State& state, const Program& program) {
  if (!state.with(Trait::dynamic_aura)) return apply_auras(state, program);
  // These may ask about stats that other auras have just changed: losing Health ends a wound.
  const PerSlot<Stat> attack = state.aura_attack;
  const PerSlot<Stat> health = state.aura_health;
  end_enrage(state, program);
  apply_auras(state, program);
  if (!differ(attack, state.aura_attack) && !differ(health, state.aura_health)) return;
  end_enrage(state, program);
  apply_auras(state, program);
}

}  // namespace evocard::cardsim::detail
