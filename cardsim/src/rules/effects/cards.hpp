#pragma once

#include <algorithm>
#include <span>

#include "rules/interpreter.hpp"
#include "rules/minions.hpp"
#include "rules/offers.hpp"
#include "rules/zones.hpp"

// Effects that summon, draw, move and offer cards.
namespace evocard::cardsim::detail {

inline void perform(Resolver& resolver, const effect::Summon& effect, const Context& context) {
  const State& state = resolver.state;
  const int room = max_board - state.players[context.side].row.size();
  if (room == 0) return;
  const int count = std::min(room, resolver.value(effect.count, context));
  for (Obtained minion : obtain(resolver, effect.source, count, context)) {
    // An earlier summon's triggers may have taken the original away.
    if (minion.original != no_slot && state.card[minion.original] != minion.card.id)
      minion.original = no_slot;
    summon(resolver, minion, effect.place, effect.then, context);
  }
}

inline void perform(Resolver& resolver, const effect::SummonJade& effect, const Context& context) {
  Player& player = resolver.state.players[context.side];
  const auto& list = std::get<source::Listed>(source_at(resolver.program, effect.source).kind);
  const std::span<const CardId> golems = resolver.query().listed(list, context.side);
  if (player.row.full() || golems.empty()) return;
  const CardId golem = golems[std::min<std::size_t>(player.jade, golems.size() - 1)];
  player.jade = clamped(player.jade + 1);
  summon(resolver, {plain(golem), no_slot}, Place::right, {}, context);
}

inline void perform(Resolver& resolver, const effect::Draw& effect, const Context& context) {
  const Player& player = resolver.state.players[context.side];
  for (int left = resolver.value(effect.count, context); left > 0 && resolver.spend_step();
       --left) {
    const bool fits = !player.hand.full();
    const CardId card = draw_card(resolver, context.side);
    if (effect.then.count == 0 || card == CardId::none) continue;
    Context inner = context.inner();
    inner.card = card;
    inner.held = {fits ? card : CardId::none, static_cast<std::uint8_t>(context.side),
                  static_cast<std::uint8_t>(player.hand.size() - 1)};
    run(resolver, effect.then, inner);
  }
}

inline void perform(Resolver& resolver, const effect::AddToHand& effect, const Context& context) {
  auto& hand = resolver.state.players[context.side].hand;
  const int count = resolver.value(effect.count, context);
  for (const Obtained& obtained : obtain(resolver, effect.source, count, context)) {
    if (!hand.full() && is_playable(resolver.program[obtained.card.id].type))
      hand.push_back(obtained.card);
  }
}

inline void perform(Resolver& resolver, const effect::ShuffleIn& effect, const Context& context) {
  const auto& deck = resolver.state.players[context.side].deck;
  const int count = resolver.value(effect.count, context);
  for (const Obtained& obtained : obtain(resolver, effect.source, count, context)) {
    if (deck.full() || !is_playable(resolver.program[obtained.card.id].type)) continue;
    put_in_deck(resolver.state, resolver.program, context.side,
                resolver.chance.below(deck.size() + 1), obtained.card.id);
  }
}

inline void perform(Resolver& resolver, const effect::Discard& effect, const Context& context) {
  discard(resolver, context.side, resolver.value(effect.count, context));
}

inline void perform(Resolver& resolver, const effect::BuffHand& effect, const Context& context) {
  const int attack = resolver.value(effect.change.attack, context);
  const int health = resolver.value(effect.change.health, context);
  InlineVector<HeldCard*, max_hand> chosen;
  for (HeldCard& card : resolver.state.players[context.side].hand) {
    if (resolver.program.passes(card.id, effect.cards)) chosen.push_back(&card);
  }
  if (effect.cards.at_random && !chosen.empty()) {
    chosen[0] = chosen[resolver.chance.below(chosen.size())];
    chosen.resize(1);
  }
  for (HeldCard* card : chosen) {
    card->attack_change = clamped(card->attack_change + attack);
    card->health_change = clamped(card->health_change + health);
  }
}

inline void perform(Resolver& resolver, const effect::Reprice& effect, const Context& context) {
  const int amount = resolver.value(effect.amount, context);
  const HandPlace& place = context.held;
  // Cards that have left the hand since may have moved this one to the left.
  auto& hand = resolver.state.players[place.side].hand;
  for (int index = std::min<int>(place.index, hand.size() - 1); index >= 0; --index) {
    if (hand[index].id != place.card) continue;
    hand[index].cost_change = clamped(hand[index].cost_change + amount);
    return;
  }
}

inline void perform(Resolver& resolver, const effect::Discover& effect, Context& context) {
  make_offer(resolver, OfferKind::to_hand, effect.sources, context);
}

inline void perform(Resolver& resolver, const effect::ChoosePower& effect, Context& context) {
  make_offer(resolver, OfferKind::power, effect.sources, context);
}

inline void perform(Resolver& resolver, const effect::ChooseSummon& effect, Context& context) {
  make_offer(resolver, OfferKind::summon, effect.sources, context);
}

inline void perform(Resolver& resolver, const effect::ChooseCast& effect, Context& context) {
  make_offer(resolver, OfferKind::cast, effect.sources, context);
}

inline void perform(Resolver& resolver, const effect::Mix& effect, Context& context) {
  make_offer(resolver, OfferKind::mix, effect.sources, context);
}

inline void perform(Resolver& resolver, const effect::LookAtTop& effect, Context& context) {
  const int count = resolver.value(effect.count, context);
  auto& deck = resolver.state.players[context.side].deck;
  Offer offer;
  while (offer.cards.size() < std::min(count, max_offer) && !deck.empty())
    offer.cards.push_back(deck.pop_back());
  open_offer(resolver, offer, context);
}

}  // namespace evocard::cardsim::detail
