#include "rules/offers.hpp"

#include <algorithm>
#include <span>

#include "program/visit.hpp"
#include "rules/casts.hpp"
#include "rules/decks.hpp"
#include "rules/heroes.hpp"
#include "rules/interpreter.hpp"
#include "rules/minions.hpp"
#include "rules/triggers.hpp"
#include "rules/zones.hpp"

namespace evocard::cardsim::detail {
namespace {

constexpr int discover_size = 3;

bool is_offered(const Offer& offer, CardId card) {
  return std::ranges::find(offer.cards, card) != offer.cards.end();
}

/// Adds different cards, picked uniformly from those that are `eligible`, until the offer has
/// `size`.
void fill(Offer& offer, int size, std::span<const CardId> cards, auto eligible, Chance& chance) {
  const auto is_new = [&](CardId card) { return eligible(card) && !is_offered(offer, card); };
  // A few blind draws nearly always do, and spare counting a long list.
  constexpr int blind_draws = 4;
  for (int draw = 0; draw < blind_draws && offer.cards.size() < size && !cards.empty(); ++draw) {
    const CardId card = chance.card_among(cards);
    if (is_new(card)) offer.cards.push_back(card);
  }
  if (offer.cards.size() == size) return;
  auto left = static_cast<int>(std::ranges::count_if(cards, is_new));
  for (; left > 0 && offer.cards.size() < size; --left) {
    int skip = chance.below(left);
    const auto found =
        std::ranges::find_if(cards, [&](CardId card) { return is_new(card) && skip-- == 0; });
    // `left` runs ahead if the list names a card twice.
    if (found != cards.end()) offer.cards.push_back(*found);
  }
}

using DifferentCards = InlineVector<CardId, 128>;

DifferentCards different_cards(const Candidates& candidates) {
  DifferentCards different;
  for (const Candidate candidate : candidates) {
    if (std::ranges::find(different, candidate.card) == different.end())
      different.push_back(candidate.card);
  }
  return different;
}

/// Calls `use` with the different cards that the source could give.
auto with_cards_of(const Resolver& resolver, const Source& source, const Context& context,
                   auto use) {
  return std::visit(
      Overloaded{
          [&](const source::Listed& list) { return use(resolver.query().listed(list, context)); },
          [&](const Zone auto& zone) {
            return use(different_cards(resolver.query().candidates(zone, context)));
          },
      },
      source.kind);
}

bool could_give(const Resolver& resolver, SourceId source, CardId card, const Context& context) {
  return with_cards_of(
      resolver, source_at(resolver.program, source), context,
      [&](std::span<const CardId> cards) { return std::ranges::count(cards, card) > 0; });
}

TakenFrom place_taken_from(const Source& from) {
  if (!from.takes) return TakenFrom::nowhere;
  if (const auto* deck = std::get_if<source::Deck>(&from.kind))
    return deck->of_enemy ? TakenFrom::enemy_deck : TakenFrom::deck;
  if (const auto* hand = std::get_if<source::Hand>(&from.kind))
    return hand->of_enemy ? TakenFrom::enemy_hand : TakenFrom::hand;
  return TakenFrom::nowhere;
}

void mix_potion(Resolver& resolver, CardId first, CardId ingredient, Context& context) {
  InlineVector<CardId, max_ingredients> partners;
  for (const Mixture& mixture : resolver.program.mixtures) {
    if (mixture.first != ingredient && mixture.second != ingredient) continue;
    const CardId partner = mixture.first == ingredient ? mixture.second : mixture.first;
    if (partner == first) {
      gain_card(resolver, context.side, created(mixture.result));
      return;
    }
    if (!partners.full()) partners.push_back(partner);
  }
  if (first != CardId::none) return;
  Offer offer;
  offer.kind = OfferKind::mix;
  offer.first_ingredient = ingredient;
  fill(offer, discover_size, partners, [](CardId) { return true; }, resolver.chance);
  open_offer(resolver, offer, context);
}

}  // namespace

Offer offer_of(Resolver& resolver, OfferKind kind, Slice<Source> sources, const Context& context) {
  Offer offer;
  offer.kind = kind;
  const CardId power = resolver.state.players[context.side].power.id;
  for (const Source& source : slice(resolver.program.sources, sources)) {
    const auto eligible = [&](CardId card) {
      return card != power &&
             (resolver.program[card].type == CardType::power) == (kind == OfferKind::power) &&
             resolver.query().allows(source, card, context);
    };
    const int before = offer.cards.size();
    with_cards_of(resolver, source, context, [&](std::span<const CardId> cards) {
      if (!source.gives_all)
        return fill(offer, sources.count > 1 ? before + 1 : discover_size, cards, eligible,
                    resolver.chance);
      for (const CardId card : cards) {
        if (!offer.cards.full() && eligible(card)) offer.cards.push_back(card);
      }
    });
    for (int index = before; index < offer.cards.size(); ++index)
      offer.taken_from[index] = place_taken_from(source);
    if (offer.cards.size() == before && source.fallback != CardId::none &&
        !is_offered(offer, source.fallback))
      offer.cards.push_back(source.fallback);
  }
  return offer;
}

Offer riddle_of(Resolver& resolver, const effect::Guess& riddle, const Context& context) {
  Offer offer;
  offer.kind = OfferKind::nothing;
  const auto add = [&](SourceId source, int size, auto eligible) {
    with_cards_of(resolver, source_at(resolver.program, source), context,
                  [&](std::span<const CardId> cards) {
                    fill(offer, size, cards, eligible, resolver.chance);
                  });
  };
  add(riddle.answers, 1, [](CardId) { return true; });
  if (offer.cards.empty()) return offer;
  add(riddle.decoys, discover_size,
      [&](CardId card) { return !could_give(resolver, riddle.answers, card, context); });
  std::swap(offer.cards[0], offer.cards[resolver.chance.below(offer.cards.size())]);
  return offer;
}

CardPlace open_offer(Resolver& resolver, const Offer& offer, Context& context) {
  if (offer.cards.empty()) return outside_zones(CardId::none);
  if (context.picker == Picker::chance)
    return take_offer(resolver, offer, resolver.chance.below(offer.cards.size()), context.side,
                      Picker::chance);
  resolver.state.offer = offer;
  context.picker = Picker::awaited;
  return outside_zones(CardId::none);
}

// A card that has gone from its place since the offer, or that a sampled game lacks, is made anew.
HeldCard take_offered(Resolver& resolver, const Offer& offer, int index, Side side) {
  State& state = resolver.state;
  const CardId card = offer.cards[index];
  const TakenFrom from = offer.taken_from[index];
  if (offer.kind == OfferKind::draw) return unmarked(state, {card, offer.marks[index]});
  if (from == TakenFrom::enemy_deck || from == TakenFrom::enemy_hand) side = other(side);
  Player& owner = state.players[side];
  if (from == TakenFrom::deck || from == TakenFrom::enemy_deck) {
    const std::span<const CardId> deck = owner.piles.deck();
    if (const auto found = std::ranges::find(deck, card); found != deck.end())
      return take_from_deck(state, resolver.program, side, static_cast<int>(found - deck.begin()));
  } else if (from != TakenFrom::nowhere) {
    if (const auto* found = std::ranges::find(owner.hand, card, &HeldCard::id);
        found != owner.hand.end())
      return owner.hand.take(static_cast<int>(found - owner.hand.begin()));
  }
  return created(card);
}

CardPlace take_offer(Resolver& resolver, const Offer& offer, int index, Side side, Picker picker) {
  const HeldCard card = take_offered(resolver, offer, index, side);
  Context context(side, no_slot);
  context.picker = picker;
  resolver.note_change();
  switch (offer.kind) {
    case OfferKind::to_hand: {
      const CardPlace place = gain_card(resolver, side, card);
      fire(resolver, Trait::discover,
           {.subject = hero_of(side), .card = place.card, .held = place});
      return place;
    }
    case OfferKind::draw: return receive_drawn(resolver, side, card);
    case OfferKind::power: set_power(resolver, side, card); break;
    case OfferKind::summon: summon(resolver, from_nowhere(card), {}, context); break;
    case OfferKind::cast: cast_unplayed(resolver, card, side, picker); break;
    case OfferKind::mix: mix_potion(resolver, offer.first_ingredient, card.id, context); break;
    case OfferKind::nothing: break;
  }
  return outside_zones(card.id);
}

void after_pick(Resolver& resolver, Block then, CardPlace picked, const Context& context) {
  if (picked.card == CardId::none || then.count == 0) return;
  Context inner = context.about(picked);
  run(resolver, then, inner);
}

void after_pick(Resolver& resolver, const effect::Guess& riddle, CardPlace picked,
                const Context& context) {
  if (could_give(resolver, riddle.answers, picked.card, context))
    after_pick(resolver, riddle.then, picked, context);
}

}  // namespace evocard::cardsim::detail
