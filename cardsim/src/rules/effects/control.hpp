#pragma once

#include "program/visit.hpp"
#include "rules/attachments.hpp"
#include "rules/interpreter.hpp"

// Effects that run other effects, and those that act on what is happening.
namespace evocard::cardsim::detail {

inline void perform(Resolver& resolver, const effect::Branch& effect, Context& context) {
  run(resolver, resolver.value(effect.condition, context) > 0 ? effect.then : effect.otherwise,
      context);
}

inline void perform(Resolver& resolver, const effect::Repeat& effect, Context& context) {
  repeat(resolver, effect.body, resolver.value(effect.times, context), context);
}

inline void perform(Resolver& resolver, const effect::Each& effect, const Context& context) {
  const Stamp began = resolver.state.last_stamp;
  for (const Slot slot : resolver.select(effect.who, context))
    run_with_it(resolver, effect.body, stayed(resolver.state, slot, began) ? slot : no_slot,
                context);
}

inline void perform(Resolver& resolver, const effect::AsEnemy& effect, const Context& context) {
  Context flipped = context.inner();
  flipped.side = other(context.side);
  flipped.vacated_place = no_place;
  run(resolver, effect.body, flipped);
}

inline void perform(Resolver& resolver, const effect::Expire& /*effect*/, const Context& context) {
  detach(resolver, context.attachment, context[Anchor::self]);
}

inline void perform(Resolver& resolver, const effect::Redirect& effect, const Context& context) {
  if (const Characters chosen = resolver.select(effect.who, context)) resolver.aim = chosen.first();
}

inline void perform(Resolver& resolver, const effect::Counter& /*effect*/,
                    const Context& /*context*/) {
  resolver.countered = true;
}

/// The compiler turns these into auras, so no block holds one.
void perform(Resolver& /*resolver*/,
             const OneOf<effect::ChangeCost, effect::SetCost> auto& /*effect*/,
             const Context& /*context*/) {}

}  // namespace evocard::cardsim::detail
