#pragma once

#include <limits>

#include "rules/resolver.hpp"

// Which abilities an event triggers, and in what order.
namespace evocard::cardsim::detail {

/// Something that happened, for triggers to match and refer to.
struct Event {
  Slot subject;
  Slot it = subject;  ///< Where that is not the subject: the minion that a hero played.
  Slot object = no_slot;
  CardId card = CardId::none;
  int amount = 0;
  Stamp began = std::numeric_limits<Stamp>::max();  ///< What entered play later does not hear it.
  bool it_is_set_aside = false;
  CardPlace held{};                  ///< Where the card lies, if in a hand or a deck.
  const CardInPlay* play = nullptr;  ///< The play that the event is about.
};

inline Event by_mover(const State& state, CardId card = CardId::none) {
  return {.subject = hero_of(state.active), .card = card};
}

struct Trigger {
  const Ability* ability;
  Origin origin;
};
using Triggers = InlineVector<Trigger, max_triggers_per_event, int>;

/// Runs the triggers that `hosts` have for the event, in order of play.
void dispatch(Resolver& resolver, Trait kind, const Event& event, Characters hosts);

/// The same for everyone who listens for it.
[[gnu::always_inline]] inline void fire(Resolver& resolver, Trait kind, const Event& event) {
  // With a copy, the event is built only if somebody listens.
  if (const Characters hosts = resolver.state.with(kind)) [[unlikely]]
    dispatch(resolver, kind, Event(event), hosts);
}

/// Adds the triggers that match the event, and keeps `triggers` in order of play.
void gather_triggers(Resolver& resolver, Trait kind, const Event& event, Characters hosts,
                     Triggers& triggers);
/// The queue is fixed when the event happens, but an earlier trigger may remove a later one.
bool still_listens(const Resolver& resolver, const Origin& origin);
/// Runs it if its condition holds, and spends it if it is a secret.
void run_trigger(Resolver& resolver, const Trigger& trigger, Context& context);

/// Runs the abilities of that kind which the context's source has.
void run_abilities(Resolver& resolver, Trait kind, Context& context);
/// The same for a card that is not in play.
void run_own_abilities(Resolver& resolver, Trait kind, Side side, CardId card,
                       const Remains* remains = nullptr);

}  // namespace evocard::cardsim::detail
