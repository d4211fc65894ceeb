#pragma once

#include <optional>

#include "rules/resolver.hpp"

// Changes to one card of a hand or a deck.
namespace evocard::cardsim::detail {

/// Replaces the card at a place that Query::locate has just given. Returns its place.
CardPlace replace_held(Resolver& resolver, CardPlace place, const HeldCard& card);
/// Takes the card out of a place that Query::locate has just given.
HeldCard take_held(State& state, const Program& program, CardPlace place);

/// Lets `change` edit the context's held card, if that is still there.
bool change_held(Resolver& resolver, Context& context, auto change) {
  const std::optional<CardPlace> place = resolver.query().locate(context.held);
  if (!place) return false;
  HeldCard card = resolver.query().card_at(*place);
  change(card);
  context.held = replace_held(resolver, *place, card);
  if (!place->is_bearer) context.card = card.id;
  return true;
}

/// Later changes and auras still apply.
inline void set_price(HeldCard& card, int price, const Program& program) {
  card.change_cost(price - program[card.id].cost - card.cost_change);
}

/// A card has room for two links, or for one beside keywords. Further ones are lost.
void add_link(HeldCard& card, CardId link);

/// The printed card of a minion in play.
inline HeldCard card_of_minion(const State& state, Slot minion) {
  return state.has(minion, Trait::created) ? created(state.card[minion])
                                           : plain(state.card[minion]);
}

}  // namespace evocard::cardsim::detail
