#include "rules/plays.hpp"

#include <algorithm>
#include <utility>

#include "rules/attachments.hpp"
#include "rules/interpreter.hpp"
#include "rules/minions.hpp"
#include "rules/triggers.hpp"
#include "rules/weapons.hpp"

namespace evocard::cardsim::detail {
namespace {

/// The limit on moves keeps these counts of one turn in range, unless a position starts them high.
void count_up(std::uint8_t& count) { count = std::min(count + 1, 255); }

void announce_play(Resolver& resolver) {
  State& state = resolver.state;
  const CardInPlay& playing = state.in_play;
  const Slot hero = hero_of(state.active);
  if (const Characters hosts = state.with(Trait::play) - Characters::only(playing.minion)) {
    const Slot it = playing.minion != no_slot ? playing.minion : hero;
    dispatch(resolver, Trait::play, {.subject = hero, .it = it, .card = playing.id}, hosts);
    resolver.end_phase();
  }
  if (resolver.program[playing.id].overload > 0) add_overload(resolver, state.active, playing.id);
}

void play_minion(Resolver& resolver, const HeldCard& card, int place) {
  State& state = resolver.state;
  count_up(resolver.mover().minions_played);
  const Slot slot = put_on_board(resolver, state.active, place, {card, no_slot});
  state.in_play.minion = slot;
  state.in_play.started = state.last_stamp;
  announce_play(resolver);
  if (const Characters hosts = state.with(Trait::arrive) - Characters::only(slot);
      hosts && stayed(state, slot, state.in_play.started)) {
    dispatch(resolver, Trait::arrive, {.subject = slot, .card = card.id}, hosts);
  }
  resolver.end_phase();
}

void cast_spell(Resolver& resolver) {
  State& state = resolver.state;
  CardInPlay& playing = state.in_play;
  fire(resolver, Trait::cast, by_mover(state, playing.id));
  if (resolver.countered) return;
  announce_play(resolver);
  if (playing.target != no_slot && state.with(Trait::aim_spell)) {
    resolver.aim = playing.target;
    fire(resolver, Trait::aim_spell,
         {.subject = hero_of(state.active), .object = resolver.aim, .card = playing.id});
    if (resolver.aim != playing.target) playing.started = state.last_stamp;
    playing.target = resolver.aim;
  }
  if (resolver.program[playing.id].is(Tag::secret)) {
    attach(resolver, playing.id, Characters::only(hero_of(state.active)), state.active,
           Expiry::never);
  }
}

void finish_card(Resolver& resolver) {
  State& state = resolver.state;
  const CardInPlay played = std::exchange(state.in_play, {});
  resolver.end_phase();
  if (!(state.with(Trait::after_play) | state.with(Trait::after_arrive) |
        state.with(Trait::use_power))) {
    return;
  }
  const Slot hero = hero_of(state.active);
  if (resolver.program[played.id].type == CardType::power)
    return fire(resolver, Trait::use_power, by_mover(state, played.id));

  // What the card itself brought into play did not see it being played.
  Characters witnesses = nobody;
  for (const Slot slot : state.present - Characters::only(played.minion)) {
    if (stayed(state, slot, played.started)) witnesses |= Characters::only(slot);
  }
  const auto minion = [&] {
    return stayed(state, played.minion, played.started) ? played.minion : no_slot;
  };
  if (const Characters hosts = state.with(Trait::after_play) & witnesses) {
    const bool is_minion = resolver.program[played.id].type == CardType::minion;
    dispatch(resolver, Trait::after_play,
             {.subject = hero,
              .it = is_minion ? minion() : hero,
              .card = played.id,
              .began = played.started,
              .it_is_set_aside = played.set_aside},
             hosts);
  }
  if (const Characters hosts = state.with(Trait::after_arrive) & witnesses;
      hosts && minion() != no_slot) {
    dispatch(resolver, Trait::after_arrive,
             {.subject = minion(), .card = played.id, .began = played.started}, hosts);
  }
}

}  // namespace

void play_card(Resolver& resolver, Move move) {
  State& state = resolver.state;
  Player& player = resolver.mover();
  player.mana -= resolver.query().cost(state.active, player.hand[move.index()]);
  const HeldCard card = player.hand.take(move.index());
  const Rules& rules = resolver.program[card.id];
  state.in_play = {
      .id = card.id,
      .started = state.last_stamp,
      .target = static_cast<std::uint8_t>(move.target()),
      .mode = static_cast<std::uint8_t>(rules.has_combo && player.played > 0 ? 1 : move.option()),
      .runs_left = static_cast<std::uint8_t>(rules.modes.count > 0 ? 1 : 0)};
  count_up(player.played);
  resolver.note_change();

  if (rules.type == CardType::minion) {
    play_minion(resolver, card, move.place());
  } else if (rules.type == CardType::weapon) {
    announce_play(resolver);
    equip(resolver, state.active, card);
  } else {
    cast_spell(resolver);
    if (resolver.countered) {
      state.in_play = {};
      return;
    }
  }

  CardInPlay& playing = state.in_play;
  if (playing.runs_left > 0 && state.side_has(state.active, Trait::double_battlecries) &&
      resolver.program.modes[rules.modes.first + playing.mode].is_battlecry) {
    playing.runs_left = 2;
  }
  resolve_card(resolver);
}

void add_overload(Resolver& resolver, Side side, CardId card) {
  State& state = resolver.state;
  const int amount = resolver.program[card].overload;
  state.players[side].overload = clamped(state.players[side].overload + amount);
  fire(resolver, Trait::overload, {.subject = hero_of(side), .card = card, .amount = amount});
}

Context context_of_card(const Resolver& resolver, Side side, CardId card, Slot self, Slot target) {
  const Rules& rules = resolver.program[card];
  Context context(side, self);
  context[Anchor::target] = Characters::only(target);
  context.card = card;
  if (rules.type == CardType::minion) return context;
  context.has_lifesteal = (rules.traits & bit(Trait::lifesteal)) != 0;
  if (rules.type == CardType::spell) context.runs_as = RunsAs::spell;
  if (rules.type == CardType::power) context.runs_as = RunsAs::power;
  return context;
}

Context context_in_play(const Resolver& resolver) {
  const State& state = resolver.state;
  const CardInPlay& playing = state.in_play;
  const auto if_there = [&](Slot slot) {
    return stayed(state, slot, playing.started) ? slot : no_slot;
  };
  Context context = context_of_card(resolver, state.active, playing.id, if_there(playing.minion),
                                    if_there(playing.target));
  context.picker = Picker::player;
  return context;
}

void keep_anchors(Resolver& resolver, const Context& context) {
  State& state = resolver.state;
  state.in_play.minion = context.self();
  if (const Characters target = context[Anchor::target]) state.in_play.target = target.first();
}

void resolve_card(Resolver& resolver) {
  CardInPlay& playing = resolver.state.in_play;
  if (playing.runs_left > 0) {
    const Rules& rules = resolver.program[playing.id];
    const Mode& mode = resolver.program.modes[rules.modes.first + playing.mode];
    Context context = context_in_play(resolver);
    while (playing.runs_left > 0 && context.picker != Picker::awaited) {
      --playing.runs_left;
      // A card that asks for a target did so only if its condition held.
      if (mode.target.among ? playing.target != no_slot
                            : resolver.query().holds(mode.condition, context))
        run(resolver, mode.effects, context);
    }
    keep_anchors(resolver, context);
    if (context.picker == Picker::awaited) return;
  }
  finish_card(resolver);
}

void use_power(Resolver& resolver, Slot target) {
  State& state = resolver.state;
  Player& player = resolver.mover();
  player.mana -= resolver.query().cost(state.active, player.power);
  player.power_used = true;
  state.in_play = {.id = player.power.id,
                   .started = state.last_stamp,
                   .target = static_cast<std::uint8_t>(target),
                   .runs_left = static_cast<std::uint8_t>(
                       resolver.program[player.power.id].modes.count > 0 ? 1 : 0)};
  if (resolver.program[player.power.id].overload > 0)
    add_overload(resolver, state.active, player.power.id);
  resolve_card(resolver);
}

}  // namespace evocard::cardsim::detail
