// The phases of playing a card or using the hero power.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {
namespace {

/// The limit on moves keeps these counts of one turn in range, unless a position starts them high.
void count_up(std::uint8_t& count) { count = std::min(count + 1, 255); }

}  // namespace

void Resolver::play_card(Move move) {
  Player& player = mover();
  player.mana -= query().cost(state_.active, player.hand[move.index()]);
  const HeldCard card = player.hand.take(move.index());
  const Rules& rules = program_[card.id];
  state_.in_play = {
      .id = card.id,
      .started = state_.last_stamp,
      .target = static_cast<std::uint8_t>(move.target()),
      .mode = static_cast<std::uint8_t>(rules.has_combo && player.played > 0 ? 1 : move.option()),
      .runs_left = static_cast<std::uint8_t>(rules.modes.count > 0 ? 1 : 0)};
  count_up(player.played);
  unsettled_ = true;

  if (rules.type == CardType::minion) {
    play_minion(card, move.place());
  } else if (rules.type == CardType::weapon) {
    announce_play();
    equip(state_.active, card);
  } else {
    cast_spell();
    if (countered_) {
      state_.in_play = {};
      return;
    }
  }

  CardInPlay& playing = state_.in_play;
  if (playing.runs_left > 0 && state_.side_has(state_.active, Trait::double_battlecries) &&
      program_.modes[rules.modes.first + playing.mode].is_battlecry) {
    playing.runs_left = 2;
  }
  resolve_card();
}

void Resolver::play_minion(const HeldCard& card, int place) {
  count_up(mover().minions_played);
  const Slot slot = put_on_board(state_.active, place, {card, no_slot});
  state_.in_play.minion = slot;
  state_.in_play.started = state_.last_stamp;
  announce_play();
  if (const Characters hosts = state_.with(Trait::arrive) - Characters::only(slot);
      hosts && stayed(slot, state_.in_play.started)) {
    dispatch(Trait::arrive, {.subject = slot, .card = card.id}, hosts);
  }
  settle();
}

void Resolver::cast_spell() {
  CardInPlay& playing = state_.in_play;
  fire(Trait::cast, by_mover(playing.id));
  if (countered_) return;
  announce_play();
  if (playing.target != no_slot && state_.with(Trait::aim_spell)) {
    aim_ = playing.target;
    fire(Trait::aim_spell, {.subject = hero_of(state_.active), .object = aim_, .card = playing.id});
    if (aim_ != playing.target) playing.started = state_.last_stamp;
    playing.target = aim_;
  }
  if (program_[playing.id].is(Tag::secret)) {
    attach(playing.id, Characters::only(hero_of(state_.active)), state_.active, Expiry::never);
  }
}

void Resolver::announce_play() {
  const CardInPlay& playing = state_.in_play;
  const Slot hero = hero_of(state_.active);
  if (const Characters hosts = state_.with(Trait::play) - Characters::only(playing.minion)) {
    const Slot it = playing.minion != no_slot ? playing.minion : hero;
    dispatch(Trait::play, {.subject = hero, .it = it, .card = playing.id}, hosts);
    settle();
  }
  if (program_[playing.id].overload > 0) overload(state_.active, playing.id);
}

void Resolver::overload(Side side, CardId card) {
  const int amount = program_[card].overload;
  state_.players[side].overload = clamped(state_.players[side].overload + amount);
  fire(Trait::overload, {.subject = hero_of(side), .card = card, .amount = amount});
}

Context Resolver::context_of_card(Side side, CardId card, Slot self, Slot target) const {
  const Rules& rules = program_[card];
  Context context(side, self);
  context[Anchor::target] = Characters::only(target);
  context.card = card;
  if (rules.type == CardType::minion) return context;
  context.drains = (rules.traits & bit(Trait::lifesteal)) != 0;
  if (rules.type == CardType::spell) context.doer = Doer::spell;
  if (rules.type == CardType::power) context.doer = Doer::power;
  return context;
}

Context Resolver::context_in_play() const {
  const CardInPlay& playing = state_.in_play;
  const auto if_there = [&](Slot slot) { return stayed(slot, playing.started) ? slot : no_slot; };
  Context context = context_of_card(state_.active, playing.id, if_there(playing.minion),
                                    if_there(playing.target));
  context.asking = Asking::allowed;
  return context;
}

/// The card's minion and its target may have changed sides. A target that has left stays on
/// record, since the card goes on without it.
void Resolver::keep_anchors(const Context& context) {
  state_.in_play.minion = context.self();
  if (const Characters target = context[Anchor::target]) state_.in_play.target = target.first();
}

/// Runs the card's own text. If that opens an offer, all that follows waits for the pick.
void Resolver::resolve_card() {
  CardInPlay& playing = state_.in_play;
  if (playing.runs_left > 0) {
    const Rules& rules = program_[playing.id];
    const Mode& mode = program_.modes[rules.modes.first + playing.mode];
    Context context = context_in_play();
    while (playing.runs_left > 0 && context.asking != Asking::paused) {
      --playing.runs_left;
      // A card that asks for a target did so only if its condition held.
      if (mode.target.among ? playing.target != no_slot : query().holds(mode.condition, context))
        run(mode.effects, context);
    }
    keep_anchors(context);
    if (context.asking == Asking::paused) return;
  }
  finish_card();
}

void Resolver::finish_card() {
  const CardInPlay played = std::exchange(state_.in_play, {});
  settle();
  if (!(state_.with(Trait::after_play) | state_.with(Trait::after_arrive) |
        state_.with(Trait::use_power))) {
    return;
  }
  const Slot hero = hero_of(state_.active);
  if (program_[played.id].type == CardType::power)
    return fire(Trait::use_power, by_mover(played.id));

  // What the card itself brought into play did not see it being played.
  Characters witnesses = nobody;
  for (const Slot slot : state_.present - Characters::only(played.minion)) {
    if (stayed(slot, played.started)) witnesses |= Characters::only(slot);
  }
  const auto minion = [&] {
    return stayed(played.minion, played.started) ? played.minion : no_slot;
  };
  if (const Characters hosts = state_.with(Trait::after_play) & witnesses) {
    const bool is_minion = program_[played.id].type == CardType::minion;
    dispatch(Trait::after_play,
             {.subject = hero,
              .it = is_minion ? minion() : hero,
              .card = played.id,
              .began = played.started,
              .it_is_set_aside = played.set_aside},
             hosts);
  }
  if (const Characters hosts = state_.with(Trait::after_arrive) & witnesses;
      hosts && minion() != no_slot) {
    dispatch(Trait::after_arrive, {.subject = minion(), .card = played.id, .began = played.started},
             hosts);
  }
}

void Resolver::use_power(Slot target) {
  Player& player = mover();
  player.mana -= query().cost(state_.active, player.power);
  player.power_used = true;
  state_.in_play = {
      .id = player.power.id,
      .started = state_.last_stamp,
      .target = static_cast<std::uint8_t>(target),
      .runs_left = static_cast<std::uint8_t>(program_[player.power.id].modes.count > 0 ? 1 : 0)};
  if (program_[player.power.id].overload > 0) overload(state_.active, player.power.id);
  resolve_card();
}

}  // namespace evocard::cardsim::detail
