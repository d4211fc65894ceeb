#pragma once

#include <limits>
#include <optional>
#include <span>

#include "evocard/cardsim/game.hpp"
#include "rules/attack.hpp"
#include "rules/board.hpp"
#include "rules/query.hpp"

namespace evocard::cardsim::detail {

/// Something that happened, for triggers to match and refer to.
struct Event {
  Slot subject;
  Slot it = subject;  ///< Where that is not the subject: the minion that a hero played.
  Slot object = no_slot;
  CardId card = CardId::none;
  int amount = 0;
  Stamp began = std::numeric_limits<Stamp>::max();  ///< What entered play later does not hear it.
  bool it_is_set_aside = false;
};

struct Trigger {
  const Ability* ability;
  Origin origin;
};
using Triggers = InlineVector<Trigger, max_triggers_per_event, int>;

struct Hit {
  Slot victim;
  int amount;
};
using Hits = InlineVector<Hit, slot_count, int>;

/// A card that a source gave, and the minion that it copies, if any.
struct Obtained {
  HeldCard card;
  Slot original;
};
using ObtainedCards = InlineVector<Obtained, max_deck>;

/// Carries out one move. A move is a sequence of phases; triggers run as soon as their event
/// happens, but deaths and auras wait for `settle` at the end of the phase. docs/rules.md has the
/// sequences. The members are grouped by the file that defines them.
class Resolver {
 public:
  Resolver(State& state, const Program& program, Chance& chance)
      : state_(state), program_(program), chance_(chance) {}

  // turns.cpp
  void set_up(const Deck& first, const Deck& second, const GameOptions& options);
  void apply(Move move);

 private:
  [[nodiscard]] Query query() const { return {state_, program_, &chance_}; }
  [[nodiscard]] Characters select(const Selector& selector, const Context& context) const {
    return query().select(selector, context);
  }
  [[nodiscard]] int value(ValueId id, const Context& context) const {
    return query().value(id, context);
  }
  [[nodiscard]] Player& mover() const { return state_.players[state_.active]; }
  [[nodiscard]] Event by_mover(CardId card = CardId::none) const {
    return {.subject = hero_of(state_.active), .card = card};
  }
  /// Whether the slot holds a minion or hero that was in play at that stamp.
  [[nodiscard]] bool stayed(Slot slot, Stamp since) const {
    return state_.present.has(slot) && (is_hero(slot) || state_.stamp[slot] <= since);
  }

  // turns.cpp
  void deal(Side side, const Deck& deck, bool shuffle);
  void mulligan(int replaced);
  void begin_game();
  void start_turn(Side side);
  void end_turn();
  void end_temporary_effects();
  void decide_outcome();

  // plays.cpp
  void play_card(Move move);
  void play_minion(const HeldCard& card, int place);
  void cast_spell();
  void use_power(Slot target);
  void announce_play();
  void overload(Side side, CardId card);
  [[nodiscard]] Context context_of_card(Side side, CardId card, Slot self, Slot target) const;
  [[nodiscard]] Context context_in_play() const;
  void keep_anchors(const Context& context);
  void resolve_card();
  void finish_card();

  // combat.cpp
  Slot announce_attack(Slot attacker, Slot defender);
  void attack(Slot attacker, Slot defender);
  void exchange_blows(Slot attacker, Slot defender);

  // damage.cpp
  int land(Slot victim, int amount, Slot source);
  int land_on_hero(Side side, int amount);
  void report(std::span<Hit> hits, Trait event);
  void damage(Characters victims, int amount, Slot source);
  void deal_hits(Hits& hits, Slot source);
  void drain(Slot source, int amount);
  void heal(Characters patients, int amount, const Context& context);
  void damage_effect(const Effect& effect, const Context& context);
  void missiles(const Effect& effect, const Context& context);
  void deal_card_hits(Hits& hits, const Context& context);
  [[nodiscard]] int boosted(int amount, const Context& context) const;
  [[nodiscard]] int doubled(int amount, const Context& context) const;
  void destroy(Characters victims);

  // deaths.cpp
  void settle() {
    if (unsettled_) resolve_deaths();
  }
  void resolve_deaths();
  void bury(Slot slot);
  void bury_with_triggers(Characters dead);

  // triggers.cpp
  void fire(Trait kind, const Event& event) {
    if (state_.with(kind)) dispatch(kind, event, state_.with(kind));
  }
  void dispatch(Trait kind, const Event& event, Characters hosts);
  void gather(Trait kind, const Event& event, Characters hosts, Triggers& triggers);
  [[nodiscard]] bool still_listens(const Origin& origin) const;
  [[nodiscard]] bool is_met(Need need, const Context& context) const;
  void run_trigger(const Trigger& trigger, Context& context);
  void run_own_abilities(Trait kind, Side side, CardId card);
  void attach(CardId card, Characters hosts, Side owner, Expiry expiry);
  void detach(Stamp stamp, Characters hosts = everybody);

  // effects.cpp
  void run(Slice effects, Context& context);
  void run_effect(const Effect& effect, Context& context);
  void repeat(const Effect& effect, int times, Context& context);
  void run_on_player(const Effect& effect, Context& context);
  void replace_hero(Side side, CardId hero);
  void run_with_it(Slice effects, Slot it, const Context& context);
  [[nodiscard]] Expiry expiry_of(Duration duration, Side side) const;
  /// Counts one step towards the limit; false once the move has to stop.
  bool spend_step() {
    if (--steps_left_ >= 0) [[likely]]
      return true;
    stop_at(Limit::effects_in_a_move);
    return false;
  }
  /// No further effect runs, and the move ends the game as a draw.
  void stop_at(Limit limit) {
    if (!state_.limit_reached) state_.limit_reached = limit;
    steps_left_ = 0;
  }

  // minions.cpp
  void run_on_character(const Effect& effect, Slot slot, Context& context);
  void buff(const Effect& effect, const Context& context);
  Slot put_on_board(Side side, int place, const Obtained& minion);
  void summon(const Obtained& minion, const Effect& effect, const Context& context);
  void summon_effect(const Effect& effect, const Context& context);
  void transform(Slot slot, const Obtained& form);
  void silence(Slot slot);
  Slot change_sides(Slot slot);
  Slot give_back(Slot borrowed);
  void bounce(Slot slot, Slice then, Context& context);
  void swap_with_hand(Slot slot, const Source& source, Context& context);

  // zones.cpp
  [[nodiscard]] ObtainedCards obtain(const Source& source, int count, const Context& context);
  [[nodiscard]] const Source& source_of(const Effect& effect) const {
    return program_.sources[effect.sources.first];
  }
  CardId draw(Side side);
  void run_with_cards(const Effect& effect, Context& context);
  void reprice(const HandPlace& place, int amount);
  void discard(Side side, int count);
  void buff_hand(const Effect& effect, const Context& context);
  void equip(Side side, const HeldCard& weapon);
  void destroy_weapon(Side side);
  void remove_weapon(Side side);

  // offers.cpp
  void make_offer(const Effect& effect, Context& context);
  void look_at_top(int count, Context& context);
  void open_offer(const Offer& offer, Context& context);
  void take_offer(const Offer& offer, int index, Side side, Asking asking);
  [[nodiscard]] HeldCard take_picked(CardId card, TakenFrom from, Side side);
  void cast_picked(CardId spell, Side side, Asking asking);
  void mix(CardId first, CardId ingredient, Context& context);
  void pause(const Effect& effect, const Context& context);
  void keep_paused(const PausedBlock& block);
  void resume(const PausedBlock& block);
  void pick(int index);

  State& state_;
  const Program& program_;
  Chance& chance_;
  int steps_left_ = max_effects_per_move;
  int depth_ = 0;
  Slot aim_ = no_slot;           ///< The defender or a spell's target, which secrets can change.
  Characters wounded_ = nobody;  ///< Who may have to die when the phase ends.
  bool unsettled_ = false;       ///< Something changed since the last `settle`.
  bool countered_ = false;
  std::array<bool, 2> weapon_destroyed_{};  ///< By side; it stays until the phase ends.
  int repeats_left_ = 0;                    ///< Of the `repeat` that an offer has just paused.
};

}  // namespace evocard::cardsim::detail
