#pragma once

#include <algorithm>

#include "rules/damage.hpp"
#include "rules/decks.hpp"
#include "rules/minions.hpp"
#include "rules/offers.hpp"
#include "rules/weapons.hpp"
#include "rules/zones.hpp"

// Effects that no general words could spell out. Each was made for one card.
namespace evocard::cardsim::detail {

inline void perform(Resolver& resolver, const effect::RollDamage& effect, const Context& context) {
  const State& state = resolver.state;
  const Slot first = resolver.select(effect.who, context).first();
  if (first == no_slot) return;
  const Row row = state.players[side_of(first)].row;
  int place = row.place_of(first);
  int step = place == 0 ? 1 : -1;
  if (place > 0 && place + 1 < row.size() && resolver.chance.below(2) == 1) step = 1;
  int left = boosted_damage(resolver, resolver.value(effect.amount, context), context);
  for (; left > 0 && place >= 0 && place < row.size(); place += step) {
    if (!state.present.has(row[place])) return;
    const int dealt = std::clamp<int>(state.health[row[place]], 0, left);
    Hits hits;
    hits.push_back({row[place], dealt, false});
    deal_card_hits(resolver, hits, context);
    left -= dealt;
  }
}

inline void perform(Resolver& resolver, const effect::Rebuild& effect, Context& context) {
  // A copy, since the summons may add to the history and so move its cards.
  const Piles piles = resolver.state.players[context.side].piles;
  const int count = resolver.value(effect.count, context);
  for (const Obtained& minion : obtain(resolver, effect.source, count, context)) {
    InlineVector<CardId, PastCard::max_number> parts;
    for (int index = minion.place.index + 1;
         index < piles.history_size() && piles.past(index).fate == Fate::magnetized; ++index) {
      for (int left = piles.past(index).number; left > 0 && !parts.full(); --left)
        parts.push_back(piles.past(index).id);
    }
    summon(resolver, minion, {.parts = parts}, context);
  }
}

inline void perform(Resolver& resolver, const effect::DiscoverOrKeep& effect, Context& context) {
  const Offer offer = offer_of(resolver, OfferKind::to_hand,
                               {static_cast<std::uint32_t>(effect.source), 1}, context);
  const auto is_kept = [&](CardId card) { return resolver.program.passes(card, effect.kept); };
  if (offer.cards.size() < 3 || !std::ranges::all_of(offer.cards, is_kept)) {
    open_offer(resolver, offer, context);
    return;
  }
  for (int index = 0; index < offer.cards.size(); ++index)
    receive_drawn(resolver, context.side, take_offered(resolver, offer, index, context.side));
}

inline void perform(Resolver& resolver, const effect::SwapTopCards& /*effect*/,
                    const Context& /*context*/) {
  State& state = resolver.state;
  std::array<std::optional<DeckCard>, 2> tops;
  for (const Side side : {0, 1}) {
    if (state.players[side].piles.deck_size() > 0)
      tops[side] = state.players[side].piles.pop_deck();
  }
  for (const Side side : {0, 1}) {
    if (const std::optional<DeckCard> card = tops[other(side)])
      put_in_deck(state, resolver.program, side, state.players[side].piles.deck_size(), *card);
  }
}

inline void perform(Resolver& resolver, const effect::DamageByAttack& effect,
                    const Context& context) {
  Hits hits;
  for (const Slot victim : resolver.select(effect.who, context))
    hits.push_back(
        {victim, boosted_damage(resolver, resolver.state.attack(victim), context), false});
  deal_card_hits(resolver, hits, context);
}

inline void perform(Resolver& resolver, const effect::Stitch& effect, Context& context) {
  with_card(resolver, effect.body, CardType::minion, context, [&](const HeldCard& body) {
    with_card(resolver, effect.addition, CardType::minion, context, [&](const HeldCard& addition) {
      const Rules& added = resolver.program[addition.id];
      HeldCard card = created(body.id);
      card.change_cost(added.cost);
      card.attack_change = added.attack;
      card.health_change = added.health;
      card.note = static_cast<std::uint16_t>(added.traits & noted_keywords);
      if (card.note != 0) card.set(CardFlag::note_is_keywords);
      gain_card(resolver, context.side, card);
    });
  });
}

inline void perform(Resolver& resolver, const effect::SwapDecks& /*effect*/,
                    const Context& /*context*/) {
  State& state = resolver.state;
  const std::array decks{state.players[0].piles.deck_cards(), state.players[1].piles.deck_cards()};
  for (const Side side : {0, 1}) {
    Piles& piles = state.players[side].piles;
    piles.set_deck({});
    for (const DeckCard card : decks[other(side)])
      put_in_deck(state, resolver.program, side, piles.deck_size(), card);
  }
}

inline void perform(Resolver& resolver, const effect::ReturnWeapon& /*effect*/,
                    const Context& context) {
  if (const std::optional<HeldCard> card = unequip(resolver, context.side))
    gain_card(resolver, context.side, *card);
}

}  // namespace evocard::cardsim::detail
