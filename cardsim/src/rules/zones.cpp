#include "rules/zones.hpp"

#include <algorithm>

#include "program/visit.hpp"
#include "rules/damage.hpp"
#include "rules/triggers.hpp"

namespace evocard::cardsim::detail {
namespace {

/// Picks the cards of one call of `obtain`.
struct Obtainer {
  /// What picking a candidate does to the list of them.
  enum class AfterPick : std::uint8_t { stays, is_spent, leaves_zone };

  Resolver& resolver;
  const Context& context;
  int count;
  ObtainedCards& obtained;

  void operator()(const source::Listed& list) const {
    const std::span<const CardId> cards = resolver.query().listed(list, context.side);
    while (obtained.size() < count && !cards.empty())
      obtained.push_back({plain(cards[any_of(static_cast<int>(cards.size()))]), no_slot});
  }
  void operator()(const OneOf<source::Missing, source::Graveyard> auto& zone) const {
    pick(zone, AfterPick::is_spent, as_printed);
  }
  void operator()(const source::ThatCard& zone) const { pick(zone, AfterPick::stays, as_printed); }
  void operator()(const source::Deck& zone) const {
    auto& deck = resolver.state.players[context.owner(zone.of_enemy)].deck;
    pick(zone, zone.takes ? AfterPick::leaves_zone : AfterPick::is_spent, [&](Candidate picked) {
      if (zone.takes) deck.take(picked.place);
      return as_printed(picked);
    });
  }
  void operator()(const source::Hand& zone) const {
    auto& hand = resolver.state.players[context.owner(zone.of_enemy)].hand;
    pick(zone, zone.takes ? AfterPick::leaves_zone : AfterPick::is_spent, [&](Candidate picked) {
      return Obtained{zone.takes ? hand.take(picked.place) : hand[picked.place], no_slot};
    });
  }
  void operator()(const source::Copy& zone) const {
    if (context.it_is_set_aside && zone.original.anchor == Anchor::it && !context[Anchor::it]) {
      while (obtained.size() < count) obtained.push_back({plain(context.card), no_slot});
      return;
    }
    pick(zone, AfterPick::stays,
         [](Candidate picked) { return Obtained{plain(picked.card), picked.place}; });
  }

  static Obtained as_printed(Candidate picked) { return {plain(picked.card), no_slot}; }
  [[nodiscard]] int any_of(int size) const { return size == 1 ? 0 : resolver.chance.below(size); }

  void pick(const Zone auto& zone, AfterPick after, auto give) const {
    Candidates left = resolver.query().candidates(zone, context);
    while (obtained.size() < count && !left.empty()) {
      const int index = any_of(left.size());
      const Candidate picked = after == AfterPick::stays ? left[index] : left.take(index);
      obtained.push_back(give(picked));
      if (after != AfterPick::leaves_zone) continue;
      for (Candidate& later : left) later.place -= later.place > picked.place ? 1 : 0;
    }
  }
};

}  // namespace

ObtainedCards obtain(Resolver& resolver, SourceId from, int count, const Context& context) {
  const Source& source = source_at(resolver.program, from);
  ObtainedCards obtained;
  count = std::min(count, max_deck);
  std::visit(Obtainer{resolver, context, count, obtained}, source.kind);
  while (obtained.size() < count && source.fallback != CardId::none)
    obtained.push_back({plain(source.fallback), no_slot});
  return obtained;
}

CardId draw_card(Resolver& resolver, Side side) {
  Player& player = resolver.state.players[side];
  if (player.deck.empty()) [[unlikely]] {
    player.fatigue = clamped(player.fatigue + 1);
    deal_damage(resolver, Characters::only(hero_of(side)), player.fatigue, no_slot);
    return CardId::none;
  }
  const CardId card = player.deck.pop_back();
  if (!player.hand.full()) player.hand.push_back(plain(card));
  return card;
}

void discard(Resolver& resolver, Side side, int count) {
  auto& hand = resolver.state.players[side].hand;
  InlineVector<CardId, max_hand> discarded;
  while (discarded.size() < count && !hand.empty()) {
    const bool takes_all = count - discarded.size() >= hand.size();
    discarded.push_back(hand.take(takes_all ? 0 : resolver.chance.below(hand.size())).id);
  }
  for (const CardId card : discarded) {
    run_own_abilities(resolver, Trait::discarded, side, card);
    fire(resolver, Trait::discard, {.subject = hero_of(side), .card = card});
  }
}

}  // namespace evocard::cardsim::detail
