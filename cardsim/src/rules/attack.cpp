#include "rules/attack.hpp"

#include <cstring>

#include "rules/query.hpp"

namespace evocard::cardsim::detail {
namespace {

/// Asked of the abilities, since the auras may not yet have seen the latest wound.
int enrage_bonus(const State& state, const Program& program, Slot slot) {
  const Query query(state, program);
  int bonus = 0;
  query.for_each_aura(
      Trait::stat_aura, state.with(Trait::stat_aura) & Characters::only(slot),
      [&](const Aura& aura, const Origin& origin) {
        const auto* const stats = std::get_if<aura::Stats>(&aura.kind);
        const Context context = Query::context_of(origin);
        if (stats != nullptr && stats->is_enrage && query.holds(aura.condition, context))
          bonus += query.value(stats->change.attack, context);
      });
  return bonus;
}

}  // namespace

void add_attack(State& state, Slot slot, int amount, Duration duration) {
  const Stat before = state.own_attack[slot];
  state.own_attack[slot] = clamped(before + amount);
  if (duration != Duration::this_turn) return;
  Stat& timed = state.attack_this_turn[slot];
  timed = clamped(timed + state.own_attack[slot] - before);
}

void set_attack(State& state, const Program& program, Slot slot, int attack) {
  const int enrage = enrage_bonus(state, program, slot);
  state.own_attack[slot] = clamped(attack - enrage);
  state.attack_this_turn[slot] = 0;
  state.attack_while_damaged[slot] = clamped(-enrage);
}

void double_attack(State& state, const Program& program, Slot slot) {
  const int enrage = enrage_bonus(state, program, slot);
  state.own_attack[slot] = clamped(2 * state.own_attack[slot] + enrage);
  state.attack_this_turn[slot] = clamped(2 * state.attack_this_turn[slot]);
  state.attack_while_damaged[slot] = clamped(2 * state.attack_while_damaged[slot] + enrage);
}

void end_attack_of_this_turn(State& state) {
  // In 16 bits throughout, so that this is a few vector instructions.
  for (int slot = 0; slot < slot_count; ++slot) {
    const auto rest = static_cast<Stat>(state.own_attack[slot] - state.attack_this_turn[slot]);
    state.own_attack[slot] = std::max<Stat>(std::min<Stat>(rest, max_stat), -max_stat);
  }
  state.attack_this_turn = {};
}

void end_enrage(State& state, const Program& program) {
  constexpr PerSlot<Stat> none{};
  if (std::memcmp(state.attack_while_damaged.data(), none.data(), sizeof(none)) == 0) return;
  for (const Slot slot : state.present) {
    if (state.attack_while_damaged[slot] == 0 || enrage_bonus(state, program, slot) != 0) continue;
    state.own_attack[slot] = clamped(state.own_attack[slot] - state.attack_while_damaged[slot]);
    state.attack_while_damaged[slot] = 0;
  }
}

}  // namespace evocard::cardsim::detail
