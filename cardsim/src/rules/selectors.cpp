// Which characters a card's words pick out.
#include "rules/query.hpp"

namespace evocard::cardsim::detail {
namespace {

Characters those(Characters among, auto passes) {
  Characters chosen = nobody;
  for (const Slot slot : among) {
    if (passes(slot)) chosen |= Characters::only(slot);
  }
  return chosen;
}

}  // namespace

Characters Query::passing(const Test& asked, Characters among, const Context& context) const {
  using namespace test;
  const Overloaded passers{
      [&](HasTrait has) { return state_.with(has.trait); },
      [&](Is is) { return context[is.anchor]; },
      [&](Adjacent adjacent) {
        Characters neighbours = nobody;
        for (const Slot slot : context[adjacent.centre] & state_.present & minions)
          neighbours |= state_.players[side_of(slot)].row.neighbours(slot);
        return neighbours;
      },
      [&](Damaged) {
        return those(among,
                     [&](Slot slot) { return state_.health[slot] < state_.max_health(slot); });
      },
      [&](Dying) { return those(among, [&](Slot slot) { return state_.is_dying(slot); }); },
      [&](AttackUpTo limit) {
        return those(among, [&](Slot slot) { return state_.attack(slot) <= limit.most; });
      },
      [&](AttackFrom limit) {
        return those(among, [&](Slot slot) { return state_.attack(slot) >= limit.least; });
      },
      [&](IsCard is) {
        return those(among, [&](Slot slot) { return state_.card[slot] == is.card; });
      },
  };
  return std::visit(passers, asked.kind);
}

[[gnu::noinline]] Characters Query::narrow(Characters chosen, const Selector& selector,
                                           const Context& context) const {
  for (const Test& test : slice(program_.tests, selector.tests)) {
    const Characters passed = passing(test, chosen, context);
    chosen &= test.negated ? ~passed : passed;
  }
  if (selector.at_random == 0) return chosen;

  // Random harm passes over the dying, so that it is not wasted on them.
  Characters left = selector.includes_dying
                        ? chosen
                        : those(chosen, [&](Slot slot) { return !state_.is_dying(slot); });
  if (left.count() <= selector.at_random) return left;
  Characters picked = nobody;
  for (int pick = 0; pick < selector.at_random; ++pick) {
    auto slot = left.begin();
    for (int skip = chance_->below(left.count()); skip > 0; --skip) ++slot;
    picked |= Characters::only(*slot);
    left -= picked;
  }
  return picked;
}

}  // namespace evocard::cardsim::detail
