#include "rules/offers.hpp"

#include <algorithm>
#include <span>

#include "program/visit.hpp"
#include "rules/attachments.hpp"
#include "rules/interpreter.hpp"
#include "rules/minions.hpp"
#include "rules/plays.hpp"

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
    const CardId card = cards[chance.below(static_cast<int>(cards.size()))];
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

InlineVector<CardId, max_deck> different_cards(const Candidates& candidates) {
  InlineVector<CardId, max_deck> different;
  for (const Candidate candidate : candidates) {
    if (std::ranges::find(different, candidate.card) == different.end())
      different.push_back(candidate.card);
  }
  return different;
}

TakenFrom place_taken_from(const Source& from) {
  using namespace source;
  const Overloaded place{
      [](const source::Deck& deck) {
        if (!deck.takes) return TakenFrom::nowhere;
        return deck.of_enemy ? TakenFrom::enemy_deck : TakenFrom::deck;
      },
      [](const Hand& hand) {
        if (!hand.takes) return TakenFrom::nowhere;
        return hand.of_enemy ? TakenFrom::enemy_hand : TakenFrom::hand;
      },
      [](const OneOf<Listed, Missing, Graveyard, ThatCard, Copy> auto&) {
        return TakenFrom::nowhere;
      },
  };
  return std::visit(place, from.kind);
}

/// A card that has gone from its place since the offer, or that a sampled game lacks, is made anew.
HeldCard take_picked(Resolver& resolver, CardId card, TakenFrom from, Side side) {
  const bool of_enemy = from == TakenFrom::enemy_deck || from == TakenFrom::enemy_hand;
  Player& owner = resolver.state.players[of_enemy ? other(side) : side];
  if (from == TakenFrom::deck || from == TakenFrom::enemy_deck) {
    if (const auto* found = std::ranges::find(owner.deck, card); found != owner.deck.end())
      owner.deck.take(static_cast<int>(found - owner.deck.begin()));
  } else if (from != TakenFrom::nowhere) {
    if (const auto* found = std::ranges::find(owner.hand, card, &HeldCard::id);
        found != owner.hand.end())
      return owner.hand.take(static_cast<int>(found - owner.hand.begin()));
  }
  return plain(card);
}

/// It is not played, so nothing hears it. Chance chooses its option and its target.
void cast_picked(Resolver& resolver, CardId spell, Side side, Picker picker) {
  const Rules& rules = resolver.program[spell];
  if (rules.type != CardType::spell) return;
  if (rules.overload > 0) add_overload(resolver, side, spell);
  if (rules.is(Tag::secret) && resolver.query().has_room_for_secret(side, spell))
    attach(resolver, spell, Characters::only(hero_of(side)), side, Expiry::never);
  const std::span<const Mode> modes = slice(resolver.program.modes, rules.modes);
  if (modes.empty()) return;
  const Mode& mode =
      modes[rules.choose_one ? resolver.chance.below(static_cast<int>(modes.size())) : 0];
  Context context = context_of_card(resolver, side, spell, no_slot, no_slot);
  context.picker = picker;
  context.cast_from_offer = true;
  if (!resolver.query().holds(mode.needs, context) ||
      !resolver.query().holds(mode.condition, context))
    return;
  if (mode.target.among) {
    Selector any_target = mode.target;
    any_target.at_random = 1;
    context[Anchor::target] = resolver.select(any_target, context);
    if (!context[Anchor::target]) return;
  }
  run(resolver, mode.effects, context);
}

void mix_potion(Resolver& resolver, CardId first, CardId ingredient, Context& context) {
  InlineVector<CardId, max_ingredients> partners;
  for (const Mixture& mixture : resolver.program.mixtures) {
    if (mixture.first != ingredient && mixture.second != ingredient) continue;
    const CardId partner = mixture.first == ingredient ? mixture.second : mixture.first;
    if (partner == first) {
      auto& hand = resolver.state.players[context.side].hand;
      if (!hand.full()) hand.push_back(plain(mixture.result));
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

void make_offer(Resolver& resolver, OfferKind kind, Slice<Source> sources, Context& context) {
  Offer offer;
  offer.kind = kind;
  const CardId power = resolver.state.players[context.side].power.id;
  const auto eligible = [&](CardId card) {
    return card != power &&
           (resolver.program[card].type == CardType::power) == (offer.kind == OfferKind::power);
  };
  for (const Source& source : slice(resolver.program.sources, sources)) {
    const int before = offer.cards.size();
    const int size = sources.count > 1 ? before + 1 : discover_size;
    const Overloaded add_cards{
        [&](const source::Listed& list) {
          fill(offer, size, resolver.query().listed(list, context.side), eligible, resolver.chance);
        },
        [&](const Zone auto& zone) {
          fill(offer, size, different_cards(resolver.query().candidates(zone, context)), eligible,
               resolver.chance);
        },
    };
    std::visit(add_cards, source.kind);
    for (int index = before; index < offer.cards.size(); ++index)
      offer.taken_from[index] = place_taken_from(source);
    if (offer.cards.size() == before && source.fallback != CardId::none &&
        !is_offered(offer, source.fallback))
      offer.cards.push_back(source.fallback);
  }
  open_offer(resolver, offer, context);
}

void open_offer(Resolver& resolver, const Offer& offer, Context& context) {
  if (offer.cards.empty()) return;
  if (context.picker == Picker::chance)
    return take_offer(resolver, offer, resolver.chance.below(offer.cards.size()), context.side,
                      Picker::chance);
  resolver.state.offer = offer;
  context.picker = Picker::awaited;
}

void take_offer(Resolver& resolver, const Offer& offer, int index, Side side, Picker picker) {
  const HeldCard card = take_picked(resolver, offer.cards[index], offer.taken_from[index], side);
  Player& player = resolver.state.players[side];
  Context context(side, no_slot);
  context.picker = picker;
  resolver.note_change();
  switch (offer.kind) {
    case OfferKind::to_hand:
      if (!player.hand.full() && is_playable(resolver.program[card.id].type))
        player.hand.push_back(card);
      return;
    case OfferKind::power:
      player.power = card;
      player.power_used = false;
      return;
    case OfferKind::summon: return summon(resolver, {card, no_slot}, Place::right, {}, context);
    case OfferKind::cast: return cast_picked(resolver, card.id, side, picker);
    case OfferKind::mix: return mix_potion(resolver, offer.first_ingredient, card.id, context);
  }
}

}  // namespace evocard::cardsim::detail
