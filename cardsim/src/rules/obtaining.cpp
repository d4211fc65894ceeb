#include "rules/obtaining.hpp"

#include <algorithm>

#include "program/visit.hpp"
#include "rules/held_cards.hpp"
#include "rules/notes.hpp"

namespace evocard::cardsim::detail {
namespace {

/// Picks the cards of one call of `obtain`.
struct Obtainer {
  /// What picking a candidate does to the list of them.
  enum class AfterPick : std::uint8_t { stays, is_spent, leaves_zone };

  Resolver& resolver;
  const Source& source;
  Context& context;
  int count;
  ObtainedCards& obtained;

  void operator()(const source::Listed& list) const {
    const std::span<const CardId> cards = resolver.query().listed(list, context);
    if (is_choosy() || source.gives_all) return pick_allowed(cards);
    while (obtained.size() < count && !cards.empty())
      obtained.push_back(from_nowhere(created(any_of(cards))));
  }

  void operator()(const OneOf<source::Missing, source::Choices> auto& zone) const {
    pick(zone, AfterPick::is_spent, as_printed);
  }

  void operator()(const source::History& zone) const {
    pick(zone, AfterPick::is_spent, [](Candidate picked) {
      Obtained past = as_printed(picked);
      past.place.index = static_cast<std::uint8_t>(picked.place);
      return past;
    });
  }

  void operator()(const OneOf<source::ThatCard, source::ThisCard> auto& zone) const {
    constexpr bool means_bearer = std::same_as<decltype(zone), const source::ThisCard&>;
    const std::optional<CardPlace> place = context.held.is_bearer == means_bearer
                                               ? resolver.query().locate(context.held)
                                               : std::nullopt;
    if (source.takes && !place) return;
    pick(zone, source.takes ? AfterPick::is_spent : AfterPick::stays,
         [&](Candidate picked) { return place ? from_zone(*place) : as_printed(picked); });
    if (source.takes && !obtained.empty()) context.held.zone = CardPlace::Zone::none;
  }

  void operator()(const source::Deck& zone) const { pick_held(zone, CardPlace::Zone::deck); }
  void operator()(const source::Hand& zone) const { pick_held(zone, CardPlace::Zone::hand); }

  void operator()(const source::Copy& zone) const {
    if (context.it_is_set_aside && zone.original.anchor == Anchor::it && !context[Anchor::it]) {
      while (obtained.size() < (source.gives_all ? 1 : count))
        obtained.push_back(from_nowhere(created(context.card)));
      return;
    }
    pick(zone, AfterPick::stays, [](Candidate picked) {
      return Obtained{created(picked.card), picked.place, outside_zones(picked.card)};
    });
  }

  void operator()(const source::Remembered& zone) const {
    pick(zone, AfterPick::is_spent, [&](Candidate picked) {
      if (source.takes) forget_card(resolver, picked.place, context.keeper());
      return as_printed(picked);
    });
  }

  void operator()(const source::Remains& zone) const {
    pick(zone, AfterPick::stays, [&](Candidate picked) {
      return context.remains != nullptr ? from_nowhere(context.remains->card) : as_printed(picked);
    });
  }

  static Obtained as_printed(Candidate picked) { return from_nowhere(created(picked.card)); }

  [[nodiscard]] Obtained from_zone(CardPlace place) const {
    if (source.takes) return from_nowhere(take_held(resolver.state, resolver.program, place));
    HeldCard copy = resolver.query().card_at(place);
    copy.set(CardFlag::created);
    return {copy, no_slot, place};
  }

  [[nodiscard]] int any_of(int size) const { return size == 1 ? 0 : resolver.chance.below(size); }
  [[nodiscard]] CardId any_of(std::span<const CardId> cards) const {
    return cards.size() == 1 ? cards[0] : resolver.chance.card_among(cards);
  }

  [[nodiscard]] bool is_choosy() const {
    return source.different || source.unremembered || source.has_room ||
           source.except != CardId::none;
  }

  [[nodiscard]] bool is_allowed(CardId card) const {
    const auto is_same = [&](const Obtained& earlier) { return earlier.card.id == card; };
    return resolver.query().allows(source, card, context) &&
           !(source.different && std::ranges::any_of(obtained, is_same));
  }

  void pick_allowed(std::span<const CardId> cards) const {
    const auto allowed = [&](CardId card) { return is_allowed(card); };
    if (source.gives_all) {
      for (const CardId card : cards) {
        if (obtained.size() < count && allowed(card))
          obtained.push_back(from_nowhere(created(card)));
      }
      return;
    }
    while (obtained.size() < count) {
      const CardId card = resolver.chance.card_among(cards, allowed);
      if (card == CardId::none) return;
      obtained.push_back(from_nowhere(created(card)));
    }
  }

  void pick_held(const auto& zone, CardPlace::Zone kind) const {
    const auto place_of = [&](Candidate card) {
      return place_in(kind, context.owner(zone.of_enemy), card.place, card.card);
    };
    pick(
        zone, source.takes ? AfterPick::leaves_zone : AfterPick::is_spent,
        [&](Candidate picked) { return from_zone(place_of(picked)); },
        [&](Candidate card) {
          return resolver.query().price(resolver.query().card_at(place_of(card)), place_of(card));
        });
  }

  void pick(const Zone auto& zone, AfterPick after, auto give) const {
    pick(zone, after, give,
         [&](Candidate card) -> int { return resolver.program[card.card].cost; });
  }

  void pick(const Zone auto& zone, AfterPick after, auto give, auto price) const {
    Candidates left = resolver.query().candidates(zone, context);
    if (std::holds_alternative<source::Copy>(source.kind) && source.gives_all)
      std::ranges::sort(left, {}, [&](Candidate each) { return resolver.state.stamp[each.place]; });
    if (source.gives_all && after == AfterPick::stays) after = AfterPick::is_spent;
    while (obtained.size() < count) {
      if (is_choosy()) left.erase_if([&](Candidate each) { return !is_allowed(each.card); });
      if (left.empty()) return;
      const int index = next_of(left, price);
      const Candidate picked = after == AfterPick::stays ? left[index] : left.take(index);
      obtained.push_back(give(picked));
      if (after != AfterPick::leaves_zone) continue;
      for (Candidate& later : left) later.place -= later.place > picked.place ? 1 : 0;
    }
  }

  [[nodiscard]] int next_of(const Candidates& left, auto price) const {
    switch (source.order) {
      case Order::any: return source.gives_all ? 0 : any_of(left.size());
      case Order::first: return 0;
      case Order::last: return left.size() - 1;
      case Order::cheapest:
      case Order::dearest: break;
    }
    InlineVector<int, 128> best;
    int best_key = 0;
    for (int index = 0; index < left.size(); ++index) {
      const int key = source.order == Order::cheapest ? price(left[index]) : -price(left[index]);
      if (best.empty() || key < best_key) {
        best.clear();
        best_key = key;
      }
      if (key == best_key) best.push_back(index);
    }
    return best[any_of(best.size())];
  }
};

}  // namespace

ObtainedCards obtain(Resolver& resolver, SourceId from, int count, Context& context) {
  const Source& source = source_at(resolver.program, from);
  ObtainedCards obtained;
  count = std::min(count, max_deck);
  std::visit(Obtainer{resolver, source, context, source.gives_all ? max_deck : count, obtained},
             source.kind);
  while (obtained.size() < count && source.fallback != CardId::none)
    obtained.push_back(from_nowhere(created(source.fallback)));
  return obtained;
}

}  // namespace evocard::cardsim::detail
