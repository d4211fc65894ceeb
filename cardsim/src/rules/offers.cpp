// Discover and the other choices that a card puts to its player.
#include "rules/resolver.hpp"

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

}  // namespace

void Resolver::make_offer(const Effect& effect, const Context& context) {
  Offer offer;
  offer.kind = static_cast<OfferKind>(effect.offer_kind);
  const CardId power = state_.players[context.side].power.id;
  const auto eligible = [&](CardId card) {
    return card != power &&
           (program_[card].type == CardType::power) == (offer.kind == OfferKind::power);
  };
  for (const Source& source : slice(program_.sources, effect.sources)) {
    const int size = effect.sources.count > 1 ? offer.cards.size() + 1 : discover_size;
    if (source.zone == Source::Zone::listed) {
      fill(offer, size, query().listed(source, context.side), eligible, chance_);
      continue;
    }
    InlineVector<CardId, max_deck> different;
    for (const int place : query().candidates(source, context)) {
      const CardId card = query().card_at(source, place, context);
      if (std::ranges::find(different, card) == different.end()) different.push_back(card);
    }
    fill(offer, size, different, eligible, chance_);
  }
  open_offer(offer, context.side);
}

void Resolver::look_at_top(Side side, int count) {
  auto& deck = state_.players[side].deck;
  Offer offer;
  while (offer.cards.size() < std::min(count, max_offer) && !deck.empty())
    offer.cards.push_back(deck.pop_back());
  open_offer(offer, side);
}

/// Only the card being played can wait for a pick; any other offer is decided by chance.
void Resolver::open_offer(const Offer& offer, Side side) {
  if (offer.cards.empty()) return;
  if (may_ask_ && side == state_.active && state_.offer.cards.empty()) {
    state_.offer = offer;
  } else {
    take_offer(offer, chance_.below(offer.cards.size()), side);
  }
}

void Resolver::take_offer(const Offer& offer, int index, Side side) {
  const CardId card = offer.cards[index];
  const Rules& rules = program_[card];
  Player& player = state_.players[side];
  Context context(side, no_slot);
  unsettled_ = true;
  switch (offer.kind) {
    case OfferKind::to_hand:
      if (!player.hand.full() && rules.type <= CardType::weapon) player.hand.push_back(plain(card));
      return;
    case OfferKind::power:
      player.power = plain(card);
      player.power_used = false;
      return;
    case OfferKind::summon: return summon({plain(card), no_slot}, {}, context);
    case OfferKind::cast:
      context.card = card;
      if (rules.modes.count > 0) run(program_.modes[rules.modes.first].effects, context);
      return;
    case OfferKind::mix: return mix(offer.first_ingredient, card, side);
  }
}

void Resolver::mix(CardId first, CardId ingredient, Side side) {
  InlineVector<CardId, max_ingredients> partners;
  for (const Mixture& mixture : program_.mixtures) {
    if (mixture.first != ingredient && mixture.second != ingredient) continue;
    const CardId partner = mixture.first == ingredient ? mixture.second : mixture.first;
    if (partner == first) {
      auto& hand = state_.players[side].hand;
      if (!hand.full()) hand.push_back(plain(mixture.result));
      return;
    }
    if (!partners.full()) partners.push_back(partner);
  }
  if (first != CardId::none) return;
  Offer offer;
  offer.kind = OfferKind::mix;
  offer.first_ingredient = ingredient;
  fill(offer, discover_size, partners, [](CardId) { return true; }, chance_);
  open_offer(offer, side);
}

void Resolver::pick(int index) {
  const Offer offer = state_.offer;
  state_.offer.cards.clear();
  state_.offer.kind = {};
  state_.offer.first_ingredient = {};
  may_ask_ = true;
  take_offer(offer, index, state_.active);
  may_ask_ = false;
  // An offer that was read from a position has no card behind it.
  if (state_.offer.cards.empty() && state_.in_play.id != CardId::none) resolve_card();
}

}  // namespace evocard::cardsim::detail
