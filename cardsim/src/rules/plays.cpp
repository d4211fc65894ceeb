#include "rules/plays.hpp"

#include <algorithm>
#include <utility>

#include "rules/attachments.hpp"
#include "rules/damage.hpp"
#include "rules/heroes.hpp"
#include "rules/history.hpp"
#include "rules/interpreter.hpp"
#include "rules/minions.hpp"
#include "rules/triggers.hpp"
#include "rules/weapons.hpp"
#include "rules/zones.hpp"

namespace evocard::cardsim::detail {
namespace {

void note_play(Player& player, const Program& program, const CardInPlay& playing) {
  note_past(player, program, playing.card.id, Fate::played, playing.paid);
  add_to(player.played, 1);
  if (playing.card.is(CardFlag::created)) add_to(player.totals.created_played, 1);
  if (program[playing.card.id].type != CardType::spell) return;
  add_to(player.totals.spells_played, 1);
  add_to(player.totals.spell_mana, playing.paid);
}

Event play_event(const State& state, const CardInPlay& playing, Slot it) {
  return {.subject = hero_of(state.active),
          .it = it,
          .card = playing.card.id,
          .amount = playing.paid,
          .play = &playing};
}

void settle_health_owed(Resolver& resolver) {
  if (resolver.health_owed == 0) [[likely]]
    return;
  deal_damage(resolver, Characters::only(hero_of(resolver.state.active)),
              std::exchange(resolver.health_owed, 0), no_slot);
}

void announce_play(Resolver& resolver) {
  State& state = resolver.state;
  settle_health_owed(resolver);
  const CardInPlay& playing = state.in_play;
  if (const Characters hosts = state.with(Trait::play) - Characters::only(playing.minion)) {
    const Slot it = playing.minion != no_slot ? playing.minion : hero_of(state.active);
    dispatch(resolver, Trait::play, play_event(state, playing, it), hosts);
    resolver.end_phase();
  }
  if (resolver.program[playing.card.id].overload > 0)
    add_overload(resolver, state.active, playing.card.id);
}

/// Joins a Magnetic minion to the Mech on its right, if there is one.
[[gnu::noinline]] bool join_mech(Resolver& resolver, Slot slot) {
  State& state = resolver.state;
  if (!stayed(state, slot, state.in_play.started)) return false;
  const Row& row = state.players[state.active].row;
  const int right = row.place_of(slot) + 1;
  if (right == row.size() || !(state.with(Trait::mech) & state.present).has(row[right]))
    return false;
  magnetize(resolver, row[right], slot);
  state.in_play.minion = no_slot;
  return true;
}

void play_minion(Resolver& resolver, const HeldCard& card, int place) {
  State& state = resolver.state;
  add_to(resolver.mover().minions_played, 1);
  const Slot slot = put_on_board(resolver, state.active, place, from_nowhere(card));
  state.in_play.minion = slot;
  state.in_play.started = state.last_stamp;
  announce_play(resolver);
  const bool has_joined = resolver.program[card.id].is(Tag::magnetic) && join_mech(resolver, slot);
  if (const Characters hosts = state.with(Trait::arrive) - Characters::only(slot);
      hosts && !has_joined && stayed(state, slot, state.in_play.started)) {
    dispatch(resolver, Trait::arrive, {.subject = slot, .card = card.id}, hosts);
  }
  resolver.end_phase();
}

[[gnu::noinline]] void leave_twin(Resolver& resolver, CardId spell, int hand_index) {
  auto& hand = resolver.mover().hand;
  const CardPlace twin =
      gain_card(resolver, resolver.state.active, created(resolver.program[spell].twin));
  if (const std::optional<CardPlace> now = resolver.query().locate(twin);
      now && now->index > hand_index)
    hand.insert(hand_index, hand.take(now->index));
}

void cast_spell(Resolver& resolver, int hand_index) {
  State& state = resolver.state;
  CardInPlay& playing = state.in_play;
  const CardId spell = playing.card.id;
  fire(resolver, Trait::cast, play_event(state, playing, hero_of(state.active)));
  if (resolver.countered) return;
  if (resolver.program[spell].is(Tag::twinspell)) leave_twin(resolver, spell, hand_index);
  announce_play(resolver);
  if (playing.target != no_slot && state.with(Trait::aim_spell)) {
    resolver.aim = playing.target;
    fire(resolver, Trait::aim_spell,
         {.subject = hero_of(state.active), .object = resolver.aim, .card = spell});
    if (resolver.aim != playing.target) playing.started = state.last_stamp;
    playing.target = resolver.aim;
  }
  if (state.minions_of(state.active).has(playing.target))
    note_past(resolver.mover(), resolver.program, spell, Fate::cast_on_own_minion);
  // A trigger may have cast the same secret meanwhile.
  if ((resolver.program[spell].tags & (bit(Tag::secret) | bit(Tag::quest))) != 0 &&
      resolver.query().has_room_for(state.active, spell))
    attach(resolver, spell, Characters::only(hero_of(state.active)), state.active);
}

/// What auras do to the play of a card: they may change its mode, or give it Echo.
[[gnu::noinline]] void bend_play(Resolver& resolver, const Rules& rules) {
  const Query query = resolver.query();
  const Side side = resolver.state.active;
  CardInPlay& playing = resolver.state.in_play;
  if (query.uses_bent_mode(side, rules))
    playing.mode = static_cast<std::uint8_t>(rules.modes.count);
  playing.echoes |= rules.type == CardType::minion && query.bent(side, Rule::minions_echo) > 0;
}

[[gnu::noinline]] void repeat_if_doubled(Resolver& resolver, const Rules& rules) {
  State& state = resolver.state;
  CardInPlay& playing = state.in_play;
  if (playing.runs_left == 0) return;
  const Mode& mode = resolver.program.modes[rules.modes.first + playing.mode];
  const auto is_bent = [&](Rule rule) { return resolver.query().bent(state.active, rule) > 0; };
  if ((mode.is_battlecry && state.side_has(state.active, Trait::double_battlecries)) ||
      (rules.type == CardType::minion && (mode.is_battlecry || mode.is_combo) &&
       is_bent(Rule::double_minion_plays)))
    playing.runs_left = 2;
  if (rules.type != CardType::spell || !is_bent(Rule::double_casts)) return;
  playing.runs_left = 2;
  if (rules.overload > 0) add_overload(resolver, state.active, playing.card.id);
}

[[gnu::noinline]] void hit_neighbours_with_power(Resolver& resolver, const Rules& rules) {
  const State& state = resolver.state;
  const CardInPlay& playing = state.in_play;
  if (!minions.has(playing.target) ||
      resolver.query().bent(state.active, Rule::power_hits_neighbours) == 0)
    return;
  for (const Slot slot : state.players[side_of(playing.target)].row.neighbours(playing.target)) {
    Context context = context_of_card(resolver, state.active, playing.card.id, no_slot, slot);
    run(resolver, resolver.program.modes[rules.modes.first + playing.mode].effects, context);
  }
}

[[gnu::noinline]] void leave_echo(Resolver& resolver, const CardInPlay& played) {
  HeldCard copy = created(played.card.id);
  copy.set(CardFlag::fleeting);
  gain_card(resolver, resolver.state.active, copy);
}

[[gnu::noinline]] void announce_finished_card(Resolver& resolver, const CardInPlay& played) {
  State& state = resolver.state;
  const CardId card = played.card.id;
  if (resolver.program[card].type == CardType::power) {
    if (const Characters hosts = state.with(Trait::use_power) - resolver.transformed)
      dispatch(resolver, Trait::use_power, by_mover(state, card), hosts);
    return;
  }

  // What the card itself brought into play did not see it being played.
  Characters witnesses = nobody;
  for (const Slot slot : (state.present | state.dormant) - Characters::only(played.minion)) {
    if (is_hero(slot) || state.stamp[slot] <= played.started) witnesses |= Characters::only(slot);
  }
  const auto minion = [&] {
    return stayed(state, played.minion, played.started) ? played.minion : no_slot;
  };
  if (const Characters hosts = state.with(Trait::after_aim_spell) & witnesses;
      hosts && resolver.program[card].type == CardType::spell &&
      stayed(state, played.target, played.started)) {
    dispatch(resolver, Trait::after_aim_spell,
             {.subject = hero_of(state.active),
              .object = played.target,
              .card = card,
              .began = played.started},
             hosts);
  }
  if (const Characters hosts = state.with(Trait::after_play) & witnesses) {
    const bool is_minion = resolver.program[card].type == CardType::minion;
    Event event = play_event(state, played, is_minion ? minion() : hero_of(state.active));
    event.began = played.started;
    event.it_is_set_aside = played.set_aside;
    dispatch(resolver, Trait::after_play, event, hosts);
  }
  if (const Characters hosts = state.with(Trait::after_arrive) & witnesses;
      hosts && minion() != no_slot) {
    dispatch(resolver, Trait::after_arrive,
             {.subject = minion(), .card = card, .began = played.started}, hosts);
  }
}

void finish_card(Resolver& resolver) {
  State& state = resolver.state;
  const CardInPlay played = std::exchange(state.in_play, {});
  if (played.echoes) leave_echo(resolver, played);
  resolver.end_phase();
  if (state.with(Trait::after_play) | state.with(Trait::after_arrive) |
      state.with(Trait::use_power) | state.with(Trait::after_aim_spell))
    announce_finished_card(resolver, played);
}

[[gnu::noinline]] int pay_under_auras(Resolver& resolver, HeldCard card) {
  const Side side = resolver.state.active;
  const CostChanges changes = resolver.query().cost_changes(side);
  const int cost = resolver.query().cost(side, card, changes);
  if (resolver.query().costs_health(card.id, changes)) {
    resolver.health_owed = cost;
  } else {
    resolver.mover().mana -= cost;
  }
  return cost;
}

/// Returns the cost. What is due in Health waits until the card has its place in play.
int pay(Resolver& resolver, const HeldCard& card) {
  if (resolver.state.with(Trait::cost_aura)) [[unlikely]]
    return pay_under_auras(resolver, card);
  const int cost = resolver.query().cost(resolver.state.active, card);
  resolver.mover().mana -= cost;
  return cost;
}

}  // namespace

void play_card(Resolver& resolver, Move move) {
  State& state = resolver.state;
  Player& player = resolver.mover();
  const int paid = pay(resolver, player.hand[move.index()]);
  const HeldCard card = player.hand.take(move.index());
  const Rules& rules = resolver.program[card.id];
  state.in_play = {
      .card = card,
      .started = state.last_stamp,
      .paid = static_cast<std::uint8_t>(paid),
      .was_rightmost = move.index() == player.hand.size(),
      .echoes = (rules.tags & (bit(Tag::echo) | bit(Tag::repeatable))) != 0,
      .target = static_cast<std::uint8_t>(move.target()),
      .mode = static_cast<std::uint8_t>(rules.has_combo && player.played > 0 ? 1 : move.option()),
      .runs_left = static_cast<std::uint8_t>(rules.modes.count > 0 ? 1 : 0)};
  if (state.with(Trait::rule_aura)) bend_play(resolver, rules);
  note_play(player, resolver.program, state.in_play);
  resolver.note_change();

  if (rules.type == CardType::minion) {
    play_minion(resolver, card, move.place());
  } else if (rules.type == CardType::spell) {
    cast_spell(resolver, move.index());
    if (resolver.countered) {
      settle_health_owed(resolver);
      state.in_play = {};
      return;
    }
  } else {
    announce_play(resolver);
    if (rules.type == CardType::weapon) equip(resolver, state.active, card);
    if (rules.type == CardType::hero) become_hero(resolver, state.active, card.id);
  }
  if (state.with(Trait::double_battlecries) | state.with(Trait::rule_aura))
    repeat_if_doubled(resolver, rules);
  if (state.in_play.runs_left == 0) return finish_card(resolver);
  resolve_card(resolver);
}

void add_overload(Resolver& resolver, Side side, CardId card) {
  State& state = resolver.state;
  const int amount = resolver.program[card].overload;
  state.players[side].overload = clamped(state.players[side].overload + amount);
  add_to(state.players[side].overload_in_game, amount);
  fire(resolver, Trait::overload, {.subject = hero_of(side), .card = card, .amount = amount});
}

Context context_of_card(const Resolver& resolver, Side side, CardId card, Slot self, Slot target) {
  const Rules& rules = resolver.program[card];
  Context context(side, self);
  context[Anchor::target] = Characters::only(target);
  context.card = context.source = card;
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
  Context context = context_of_card(resolver, state.active, playing.card.id,
                                    if_there(playing.minion), if_there(playing.target));
  context.picker = Picker::player;
  context.instance = &playing.card;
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
    const Rules& rules = resolver.program[playing.card.id];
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

void use_power(Resolver& resolver, Move move) {
  State& state = resolver.state;
  Player& player = resolver.mover();
  pay(resolver, player.power);
  add_to(player.power_uses, 1);
  add_to(player.power_uses_in_game, 1);
  const Rules& rules = resolver.program[player.power.id];
  state.in_play = {.card = player.power,
                   .started = state.last_stamp,
                   .target = static_cast<std::uint8_t>(move.target()),
                   .mode = static_cast<std::uint8_t>(move.option()),
                   .runs_left = static_cast<std::uint8_t>(rules.modes.count > 0 ? 1 : 0)};
  settle_health_owed(resolver);
  if (rules.overload > 0) add_overload(resolver, state.active, player.power.id);
  if (state.with(Trait::rule_aura)) {
    bend_play(resolver, rules);
    if (resolver.query().bent(state.active, Rule::freezing_power) > 0)
      freeze(resolver, Characters::only(move.target()) & state.present);
    hit_neighbours_with_power(resolver, rules);
  }
  resolve_card(resolver);
}

}  // namespace evocard::cardsim::detail
