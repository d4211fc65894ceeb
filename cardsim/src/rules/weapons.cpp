#include "rules/weapons.hpp"

#include <utility>

#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {

void equip(Resolver& resolver, Side side, const HeldCard& weapon) {
  State& state = resolver.state;
  const Program& program = resolver.program;
  const Rules& rules = program[weapon.id];
  Player& player = state.players[side];
  const CardId replaced = player.weapon.id;
  player.weapon = {weapon.id, clamped(rules.attack + weapon.attack_change),
                   clamped(rules.health + weapon.health_change), next_stamp(state)};
  resolver.note_new_weapon(side);
  state.board_changed = true;
  resolver.note_change();
  update_hero_spell_damage(state, program, side);
  if ((rules.traits | program[replaced].traits) == 0) return;
  update_listening(state, program, hero_of(side));
  run_own_abilities(resolver, Trait::deathrattle, side, replaced);
}

void remove_weapon(Resolver& resolver, Side side) {
  State& state = resolver.state;
  const Program& program = resolver.program;
  const CardId broken = std::exchange(state.players[side].weapon, {}).id;
  update_hero_spell_damage(state, program, side);
  state.board_changed = true;
  resolver.note_change();
  if (program[broken].traits == 0) return;
  update_listening(state, program, hero_of(side));
  run_own_abilities(resolver, Trait::deathrattle, side, broken);
}

}  // namespace evocard::cardsim::detail
