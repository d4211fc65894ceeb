#pragma once

#include <array>

#include "rules/board.hpp"
#include "rules/query.hpp"

namespace evocard::cardsim::detail {

/// The core of the rules, alive for one move. A move is a sequence of phases: triggers run as soon
/// as their event happens, but deaths and auras wait for `end_phase`. The Resolver keeps what the
/// end of a phase has to look at, and enforces the limits of a move. Everything else in the rules
/// is a function over it. docs/rules.md has the sequences.
class Resolver {
 public:
  Resolver(State& game_state, const Program& cards, Chance& game_chance)
      : state(game_state), program(cards), chance(game_chance) {}

  [[nodiscard]] Query query() const { return {state, program, &chance}; }
  [[nodiscard]] Characters select(const Selector& selector, const Context& context) const {
    return query().select(selector, context);
  }
  [[nodiscard]] int value(ValueId id, const Context& context) const {
    return query().value(id, context);
  }
  [[nodiscard]] Player& mover() const { return state.players[state.active]; }

  /// The end of a phase does nothing unless this was called. Running a block of effects calls it.
  void note_change() { changed_ = true; }
  /// The end of a phase looks for deaths only among those that were noted.
  void note_may_die(Characters who) { may_die_ |= who; }
  /// The weapon stays until the phase ends.
  void destroy_weapon(Side side) { weapon_destroyed_[side] = changed_ = true; }
  void note_new_weapon(Side side) { weapon_destroyed_[side] = false; }
  /// Updates the auras and removes broken weapons and dying minions. Their Deathrattles are a phase
  /// too, so this repeats until nobody dies.
  [[gnu::always_inline]] void end_phase() {
    if (!changed_) return;
    if (may_die_ | state.with(Trait::dynamic_aura) || has_auras_to_redo() || is_broken(0) ||
        is_broken(1) || program.auras_lower_health)
      return process_deaths();
    changed_ = state.board_changed = false;
  }

  /// Counts one step towards the limit; false once the move has to stop.
  bool spend_step() {
    if (--steps_left_ >= 0) [[likely]]
      return true;
    stop_at(Limit::effects_in_a_move);
    return false;
  }
  void enter_block() {
    if (++depth_ > max_trigger_depth) stop_at(Limit::nesting);
  }
  void leave_block() {
    --depth_;
    note_change();
  }
  [[nodiscard]] bool is_in_block() const { return depth_ > 0; }

  /// No further effect runs, and the move ends the game as a draw.
  void stop_at(Limit limit) {
    if (!state.limit_reached) state.limit_reached = limit;
    steps_left_ = 0;
  }

  State& state;
  const Program& program;
  Chance& chance;

  // What an effect tells the sequence that it runs in.
  Slot aim = no_slot;               ///< The defender or a spell's target, which `redirect` changes.
  int repeats_left = 0;             ///< Of the `repeat` that an offer has just paused.
  int health_owed = 0;              ///< For the card that is being played.
  Characters transformed = nobody;  ///< In this move, whose hero power they then do not hear.
  bool countered = false;

 private:
  void process_deaths();
  [[nodiscard]] bool has_auras_to_redo() const {
    return state.board_changed && (state.auras_applied || aura_sources(state));
  }
  [[nodiscard]] bool is_broken(Side side) const {
    const Weapon& weapon = state.players[side].weapon;
    return weapon && (weapon.durability <= 0 || weapon_destroyed_[side]);
  }

  // The fields that start as zero lie together, so that a few stores clear them.
  bool changed_ = false;
  std::array<bool, 2> weapon_destroyed_{};
  Characters may_die_ = nobody;
  int depth_ = 0;
  int steps_left_ = max_effects_per_move;
};

}  // namespace evocard::cardsim::detail
