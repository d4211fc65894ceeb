#include "rules/zones.hpp"

#include <algorithm>

#include "rules/casts.hpp"
#include "rules/damage.hpp"
#include "rules/decks.hpp"
#include "rules/held_cards.hpp"
#include "rules/history.hpp"
#include "rules/interpreter.hpp"
#include "rules/notes.hpp"
#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {
namespace {

CardPlace run_held_abilities(Resolver& resolver, Trait kind, CardPlace place) {
  Context context(place.side, no_slot);
  context.card = context.source = place.card;
  context.held = place;
  context.held.is_bearer = true;
  run_abilities(resolver, kind, context);
  context.held.is_bearer = false;
  return context.held;
}

CardPlace put_in_hand(Resolver& resolver, Side side, const HeldCard& card) {
  Player& player = resolver.state.players[side];
  player.hand.push_back(card);
  const int index = player.hand.size() - 1;
  // The opening hands settle once the mulligans are over.
  if (resolver.program[card.true_id()].is(Tag::acts_in_hand) && resolver.state.turn > 0)
    return settle_in_hand(resolver, side, index);
  return place_in(CardPlace::Zone::hand, side, index, card.id);
}

void take_fatigue(Resolver& resolver, Side side) {
  Player& player = resolver.state.players[side];
  add_to(player.fatigue, 1);
  deal_damage(resolver, Characters::only(hero_of(side)), player.fatigue, no_slot);
}

/// One card of a draw. The triggers may take it away again.
CardPlace put_drawn(Resolver& resolver, Side side, const HeldCard& card) {
  Player& player = resolver.state.players[side];
  if (player.hand_is_full()) {
    note_past(player, resolver.program, card.id, Fate::burned);
    return outside_zones(card.id);
  }
  const CardPlace place = put_in_hand(resolver, side, card);
  if (resolver.state.turn == 0) return place;
  const int size = player.hand.size();
  fire(resolver, Trait::draw, {.subject = hero_of(side), .card = place.card, .held = place});
  if (const std::optional<CardPlace> now = resolver.query().locate(place)) return *now;
  const bool was_transformed = player.hand.size() >= size;
  if (!was_transformed) return outside_zones(place.card);
  return place_in(CardPlace::Zone::hand, side, place.index, player.hand[place.index].id);
}

}  // namespace

CardPlace settle_in_hand(Resolver& resolver, Side side, int index) {
  HeldCard& card = resolver.state.players[side].hand[index];
  if (resolver.program[card.id].is(Tag::empowerable)) card = empowered(resolver, side, card);
  note_hand_listeners(resolver.state, resolver.program, side, card.true_id());
  return run_held_abilities(resolver, Trait::held,
                            place_in(CardPlace::Zone::hand, side, index, card.id));
}

[[gnu::noinline]] CardPlace receive_drawn(Resolver& resolver, Side side, const HeldCard& card) {
  State& state = resolver.state;
  CardPlace place = put_drawn(resolver, side, card);
  InlineVector<CardId, max_deck> cast;
  while (place.zone == CardPlace::Zone::hand && state.turn > 0 &&
         resolver.program[place.card].is(Tag::casts_when_drawn) && !cast.full()) {
    cast.push_back(place.card);
    cast_unplayed(resolver, take_held(state, resolver.program, place), side, Picker::chance);
    const int left = state.players[side].piles.deck_size();
    if (left == 0) take_fatigue(resolver, side);
    place = left == 0 ? outside_zones(CardId::none)
                      : put_drawn(resolver, side,
                                  take_from_deck(state, resolver.program, side, left - 1));
  }
  if (place.zone == CardPlace::Zone::hand && state.turn > 0)
    place = run_held_abilities(resolver, Trait::drawn, place);
  for (const CardId spell : cast) run_own_abilities(resolver, Trait::drawn, side, spell);
  return place;
}

CardPlace draw_card(Resolver& resolver, Side side) {
  Player& player = resolver.state.players[side];
  if (player.piles.deck_size() == 0) [[unlikely]] {
    take_fatigue(resolver, side);
    return outside_zones(CardId::none);
  }
  const DeckCard top = player.piles.pop_deck();
  if (top.mark != DeckMark::none || player.hand_is_full() || resolver.state.with(Trait::draw) ||
      resolver.program[top.id].is(Tag::acts_in_hand)) [[unlikely]]
    return receive_drawn(resolver, side, unmarked(resolver.state, top));
  player.hand.push_back(plain(top.id));
  return place_in(CardPlace::Zone::hand, side, player.hand.size() - 1, top.id);
}

CardPlace gain_card(Resolver& resolver, Side side, const HeldCard& card) {
  State& state = resolver.state;
  if (state.players[side].hand_is_full() || !is_playable(resolver.program[card.id].type))
    return outside_zones(card.id);
  state.effects_expire |= card.is(CardFlag::fleeting) || card.is(CardFlag::doomed);
  const CardPlace place = put_in_hand(resolver, side, card);
  fire(resolver, Trait::gain_card, {.subject = hero_of(side), .card = place.card, .held = place});
  return place;
}

void shuffle_in(Resolver& resolver, const HeldCard& card, Block then, const Context& context) {
  State& state = resolver.state;
  const Piles& piles = state.players[context.side].piles;
  if (!is_playable(resolver.program[card.id].type)) return;
  HeldCard copy = card;
  for (int left = resolver.query().bent(context.author(), Rule::extra_shuffles);
       left >= 0 && piles.deck_size() < max_deck && resolver.spend_step(); --left) {
    const std::optional<DeckCard> entry = marked(state, copy);
    if (!entry) return resolver.stop_at(Limit::changes_in_decks);
    const int index = resolver.chance.below(piles.deck_size() + 1);
    put_in_deck(state, resolver.program, context.side, index, *entry);
    Context inner = context.about(place_in(CardPlace::Zone::deck, context.side, index, card.id));
    if (then.count > 0) run(resolver, then, inner);
    if (!context.is_flipped) {
      fire(resolver, Trait::shuffle,
           {.subject = hero_of(context.side), .card = inner.card, .held = inner.held});
    }
    copy.set(CardFlag::created);
  }
}

void discard(Resolver& resolver, Side side, int count) {
  auto& hand = resolver.state.players[side].hand;
  InlineVector<CardId, max_hand> discarded;
  while (discarded.size() < count && !hand.empty()) {
    const bool takes_all = count - discarded.size() >= hand.size();
    discarded.push_back(hand.take(takes_all ? 0 : resolver.chance.below(hand.size())).id);
  }
  announce_discards(resolver, side, discarded);
}

void announce_discards(Resolver& resolver, Side side, std::span<const CardId> cards) {
  for (const CardId card : cards) {
    note_past(resolver.state.players[side], resolver.program, card, Fate::discarded);
    run_own_abilities(resolver, Trait::discarded, side, card);
    fire(resolver, Trait::discard, {.subject = hero_of(side), .card = card});
  }
}

void end_temporary_cards(Resolver& resolver, Side side) {
  auto& hand = resolver.state.players[side].hand;
  const auto is_temporary = [](const HeldCard& card) {
    return card.is(CardFlag::fleeting) || card.is(CardFlag::doomed);
  };
  if (std::ranges::none_of(hand, is_temporary)) return;
  InlineVector<CardId, max_hand> discarded;
  for (const HeldCard& card : hand) {
    if (card.is(CardFlag::doomed)) discarded.push_back(card.id);
  }
  hand.erase_if(is_temporary);
  announce_discards(resolver, side, discarded);
}

}  // namespace evocard::cardsim::detail
