#pragma once

#include "evocard/cardsim/detail/program.hpp"
#include "evocard/cardsim/detail/state.hpp"

// Edits that keep a state consistent and trigger nothing.
namespace evocard::cardsim::detail {

/// Zero is an empty slot, so the count passes over it when it wraps.
inline Stamp next_stamp(State& state) {
  if (++state.last_stamp == 0) ++state.last_stamp;
  return state.last_stamp;
}

/// Whether the slot holds a minion or hero that was in play at that stamp.
inline bool stayed(const State& state, Slot slot, Stamp since) {
  return state.present.has(slot) && (is_hero(slot) || state.stamp[slot] <= since);
}

constexpr Expiry end_of_turn(Side side) {
  return side == 0 ? Expiry::first_side : Expiry::second_side;
}

/// Fills an empty slot with a character as it is printed.
void print_character(State& state, const Program& program, Slot slot, CardId card);
/// Fills an empty slot with what `original` is now, enchantments included.
void copy_character(State& state, Slot slot, Slot original);
/// Empties a slot without taking it out of its row.
void wipe_slot(State& state, Slot slot);

/// Claims an empty slot at that place of a row that is not full.
Slot open_slot(State& state, Side side, int place);
void remove_minion(State& state, Slot slot);

void give_keywords(State& state, Characters who, TraitSet keywords, Expiry expiry = Expiry::never);
void remove_keywords(State& state, Characters who, TraitSet keywords);
/// Forgets the keywords that only auras gave.
void reset_keywords(State& state);
/// Takes away keywords, listeners and attachments.
void strip_abilities(State& state, Slot slot);

/// Damage is kept when the maximum rises, and health is only capped when it falls.
void change_max_health(State& state, Slot slot, int own, int from_auras);

/// The kinds of trigger and aura that an attachment gives its hosts.
inline TraitSet abilities_of(const Attachment& attachment, const Program& program) {
  const Rules& rules = program[attachment.id];
  const bool is_borrowed = rules.type == CardType::minion || rules.type == CardType::weapon;
  const bool is_partial = is_borrowed && Borrowing{attachment.memory} == Borrowing::deathrattles;
  return rules.traits & (is_partial ? bit(Trait::deathrattle) : ability_traits);
}

/// Frees an entry by joining two like ones, if there are such.
bool merge_two_attachments(State& state);

/// After the hero or the weapon changed.
inline void update_hero_spell_damage(State& state, const Program& program, Side side) {
  state.spell_damage[hero_of(side)] = clamped(program[state.card[hero_of(side)]].spell_damage +
                                              program[state.players[side].weapon.id].spell_damage);
}

/// Numbers the stamps from 1 again, in the same order. No trigger may be waiting.
void renumber_stamps(State& state);

/// Works out again what a character listens for, after its weapon or attachments changed.
void update_listening(State& state, const Program& program, Slot slot);
/// For a card that has just entered that hand.
void note_hand_listeners(State& state, const Program& program, Side side, CardId card);

/// Works out every aura from the board.
void derive_auras(State& state, const Program& program);

inline Characters aura_sources(const State& state) {
  return state.with(Trait::keyword_aura) | state.with(Trait::stat_aura) |
         state.with(Trait::attack_aura);
}

inline void refresh_auras(State& state, const Program& program) {
  if (!state.board_changed && !state.with(Trait::dynamic_aura)) return;
  const Characters sources = aura_sources(state);
  if (sources || state.auras_applied) derive_auras(state, program);
  state.auras_applied = static_cast<bool>(sources);
  state.board_changed = false;
}

}  // namespace evocard::cardsim::detail
