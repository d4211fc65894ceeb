#include "rules/query.hpp"

namespace evocard::cardsim::detail {

CostChanges Query::cost_changes(Side side) const {
  CostChanges changes;
  if (!state_.with(Trait::cost_aura)) return changes;
  for_each_ability(
      Trait::cost_aura, state_.with(Trait::cost_aura),
      [&](const Ability& aura, const Origin& origin) {
        if ((origin.side != side) != aura.for_enemy || changes.full()) return;
        const Context context = context_of(origin);
        if (!holds(aura.condition, context)) return;
        const Effect& effect = program_.effects[aura.effects.first];
        changes.push_back({&effect, value(effect.first, context), value(effect.second, context)});
      });
  return changes;
}

int Query::discount(Side side, const HeldCard& card) const {
  Context context(side, no_slot);
  const auto& hand = state_.players[side].hand;
  const auto is_this = [&](const HeldCard& held) { return held.id == card.id; };
  context.own_hand_index =
      static_cast<std::int8_t>(std::ranges::find_if(hand, is_this) - hand.begin());
  return value(program_[card.id].discount, context);
}

// Changes come first, then those that have a floor, then costs that are set, then the card's own
// discount; so the order of play does not matter.
int Query::cost(Side side, const HeldCard& card, const CostChanges& changes) const {
  const Rules& rules = program_[card.id];
  int cost = rules.cost + card.cost_change;
  int floored_change = 0;
  int floor = 0;
  int set_to = -1;
  for (const CostChange& change : changes) {
    if (!program_.passes(card.id, change.effect->filter)) continue;
    if (change.effect->op == Op::set_cost) {
      set_to = change.amount;
    } else {
      (change.floor == 0 ? cost : floored_change) += change.amount;
      floor = std::max(floor, change.floor);
    }
  }
  cost = set_to >= 0 ? set_to : std::max(cost + floored_change, std::min(cost, floor));
  return std::clamp(rules.discount == zero ? cost : cost - discount(side, card), 0, max_stat);
}

}  // namespace evocard::cardsim::detail
