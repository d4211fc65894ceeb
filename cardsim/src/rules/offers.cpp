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

TakenFrom place_taken_from(const Source& source) {
  if (!source.takes) return TakenFrom::nowhere;
  if (source.zone == Source::Zone::deck)
    return source.of_enemy ? TakenFrom::enemy_deck : TakenFrom::deck;
  return source.of_enemy ? TakenFrom::enemy_hand : TakenFrom::hand;
}

}  // namespace

void Resolver::make_offer(const Effect& effect, Context& context) {
  Offer offer;
  offer.kind = static_cast<OfferKind>(effect.offer_kind);
  const CardId power = state_.players[context.side].power.id;
  const auto eligible = [&](CardId card) {
    return card != power &&
           (program_[card].type == CardType::power) == (offer.kind == OfferKind::power);
  };
  for (const Source& source : slice(program_.sources, effect.sources)) {
    const int before = offer.cards.size();
    const int size = effect.sources.count > 1 ? before + 1 : discover_size;
    if (source.zone == Source::Zone::listed) {
      fill(offer, size, query().listed(source, context.side), eligible, chance_);
    } else {
      InlineVector<CardId, max_deck> different;
      for (const int place : query().candidates(source, context)) {
        const CardId card = query().card_at(source, place, context);
        if (std::ranges::find(different, card) == different.end()) different.push_back(card);
      }
      fill(offer, size, different, eligible, chance_);
    }
    for (int index = before; index < offer.cards.size(); ++index)
      offer.taken_from[index] = place_taken_from(source);
    if (offer.cards.size() == before && source.fallback != CardId::none &&
        !is_offered(offer, source.fallback))
      offer.cards.push_back(source.fallback);
  }
  open_offer(offer, context);
}

void Resolver::look_at_top(int count, Context& context) {
  auto& deck = state_.players[context.side].deck;
  Offer offer;
  while (offer.cards.size() < std::min(count, max_offer) && !deck.empty())
    offer.cards.push_back(deck.pop_back());
  open_offer(offer, context);
}

/// Only the card being played can wait for a pick; any other offer is decided by chance.
void Resolver::open_offer(const Offer& offer, Context& context) {
  if (offer.cards.empty()) return;
  if (context.asking == Asking::never)
    return take_offer(offer, chance_.below(offer.cards.size()), context.side, Asking::never);
  state_.offer = offer;
  context.asking = Asking::paused;
}

/// A card that has gone from its place since the offer, or that a sampled game lacks, is made anew.
HeldCard Resolver::take_picked(CardId card, TakenFrom from, Side side) {
  const bool of_enemy = from == TakenFrom::enemy_deck || from == TakenFrom::enemy_hand;
  Player& owner = state_.players[of_enemy ? other(side) : side];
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

void Resolver::take_offer(const Offer& offer, int index, Side side, Asking asking) {
  const HeldCard card = take_picked(offer.cards[index], offer.taken_from[index], side);
  Player& player = state_.players[side];
  Context context(side, no_slot);
  context.asking = asking;
  unsettled_ = true;
  switch (offer.kind) {
    case OfferKind::to_hand:
      if (!player.hand.full() && is_playable(program_[card.id].type)) player.hand.push_back(card);
      return;
    case OfferKind::power:
      player.power = card;
      player.power_used = false;
      return;
    case OfferKind::summon: return summon({card, no_slot}, {}, context);
    case OfferKind::cast: return cast_picked(card.id, side, asking);
    case OfferKind::mix: return mix(offer.first_ingredient, card.id, context);
  }
}

/// It is not played, so nothing hears it. Chance chooses its option and its target.
void Resolver::cast_picked(CardId spell, Side side, Asking asking) {
  const Rules& rules = program_[spell];
  if (rules.type != CardType::spell) return;
  if (rules.overload > 0) overload(side, spell);
  if (rules.is(Tag::secret) && query().has_room_for_secret(side, spell))
    attach(spell, Characters::only(hero_of(side)), side, Expiry::never);
  const std::span<const Mode> modes = slice(program_.modes, rules.modes);
  if (modes.empty()) return;
  const Mode& mode = modes[rules.choose_one ? chance_.below(static_cast<int>(modes.size())) : 0];
  Context context = context_of_card(side, spell, no_slot, no_slot);
  context.asking = asking;
  context.cast_from_offer = true;
  if (!query().holds(mode.needs, context) || !query().holds(mode.condition, context)) return;
  if (mode.target.among) {
    Selector any_target = mode.target;
    any_target.at_random = 1;
    context[Anchor::target] = select(any_target, context);
    if (!context[Anchor::target]) return;
  }
  run(mode.effects, context);
}

void Resolver::mix(CardId first, CardId ingredient, Context& context) {
  InlineVector<CardId, max_ingredients> partners;
  for (const Mixture& mixture : program_.mixtures) {
    if (mixture.first != ingredient && mixture.second != ingredient) continue;
    const CardId partner = mixture.first == ingredient ? mixture.second : mixture.first;
    if (partner == first) {
      auto& hand = state_.players[context.side].hand;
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
  open_offer(offer, context);
}

/// Notes what the block of `effect` still has to do.
void Resolver::pause(const Effect& effect, const Context& context) {
  const int repeats_left = std::exchange(repeats_left_, 0);
  if (repeats_left == 0 && effect.followers == 0) return;
  keep_paused({static_cast<std::uint32_t>(&effect - program_.effects.data()),
               static_cast<std::uint32_t>(context[Anchor::target].first()), clamped(repeats_left),
               context.cast_from_offer ? context.card : CardId::none});
}

void Resolver::keep_paused(const PausedBlock& block) {
  if (state_.paused.full()) return stop_at(Limit::nesting);
  state_.paused.push_back(block);
}

void Resolver::resume(const PausedBlock& block) {
  Context context = context_in_play();
  if (block.spell != CardId::none) {
    const auto target = static_cast<Slot>(block.target);
    context = context_of_card(state_.active, block.spell, no_slot,
                              stayed(target, state_.in_play.started) ? target : no_slot);
    context.asking = Asking::allowed;
    context.cast_from_offer = true;
  }
  const Effect& effect = program_.effects[block.effect];
  repeat(effect, block.repeats_left, context);
  if (context.asking == Asking::paused) {
    pause(effect, context);
  } else {
    run({block.effect + 1U, effect.followers}, context);
  }
  if (!context.cast_from_offer) keep_anchors(context);
}

void Resolver::pick(int index) {
  const Offer offer = state_.offer;
  state_.offer.cards.clear();
  state_.offer.taken_from = {};
  state_.offer.kind = {};
  state_.offer.first_ingredient = {};
  const auto waiting = state_.paused;
  state_.paused.clear();
  take_offer(offer, index, state_.active, Asking::allowed);
  for (const PausedBlock& block : waiting) {
    if (state_.offer.cards.empty()) {
      resume(block);
    } else {
      keep_paused(block);
    }
  }
  // An offer that was read from a position has no card behind it.
  if (state_.offer.cards.empty() && state_.in_play.id != CardId::none) resolve_card();
}

}  // namespace evocard::cardsim::detail
