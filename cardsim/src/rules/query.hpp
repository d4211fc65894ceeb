#pragma once

#include "evocard/cardsim/chance.hpp"
#include "evocard/cardsim/detail/state.hpp"
#include "rules/context.hpp"

namespace evocard::cardsim::detail {

/// Where an ability that is in play comes from.
struct Origin {
  enum class Kind : std::uint8_t { minion, weapon, deck, enchantment, secret };
  Kind kind;
  std::uint8_t host;
  std::uint8_t side;
  CardId card;
  Stamp stamp;
};

/// Cards that a source could give: where each is in its zone.
using Candidates = InlineVector<std::uint8_t, max_deck>;

/// What one aura does to the cost of the cards that pass its effect's filter.
struct CostChange {
  const Effect* effect;
  int amount;
  int floor;
  Stamp stamp;
};
/// In order of play.
using CostChanges = InlineVector<CostChange, 64, int>;

/// Answers what cards ask about a game, and changes nothing. The compiler keeps random words out
/// of targets, costs and auras, so those need no `chance`.
class Query {
 public:
  Query(const State& state, const Program& program, Chance* chance = nullptr)
      : state_(state), program_(program), chance_(chance) {}

  [[nodiscard]] Characters select(const Selector& selector, const Context& context) const {
    const Characters chosen =
        state_.present & selector.among.seen_by(context.side) & context[selector.anchor];
    if ((selector.tests.count | selector.at_random) == 0) return chosen;
    return narrow(chosen, selector, context);
  }

  [[nodiscard]] int value(ValueId id, const Context& context) const {
    const Value& node = program_.values[id];
    return node.op == Value::Op::constant ? node.number : evaluate(node, context);
  }
  [[nodiscard]] bool holds(ValueId condition, const Context& context) const {
    return condition == always || value(condition, context) > 0;
  }

  [[nodiscard]] int cost(Side side, const HeldCard& card) const {
    const Rules& rules = program_[card.id];
    if (state_.with(Trait::cost_aura) || rules.discount != zero)
      return cost(side, card, cost_changes(side));
    return std::max(0, rules.cost + card.cost_change);
  }
  [[nodiscard]] CostChanges cost_changes(Side side) const;
  [[nodiscard]] int cost(Side side, const HeldCard& card, const CostChanges& changes) const;
  /// What the card's own text takes off.
  [[nodiscard]] int discount(Side side, const HeldCard& card) const;

  [[nodiscard]] int secret_count(Side side) const;
  [[nodiscard]] bool has_room_for_secret(Side side, CardId card) const;

  /// The cards of a listed source.
  [[nodiscard]] std::span<const CardId> listed(const Source& source, Side side) const;
  /// For the other zones: what passes the filter, and the card at one of those places.
  [[nodiscard]] Candidates candidates(const Source& source, const Context& context) const;
  [[nodiscard]] CardId card_at(const Source& source, int place, const Context& context) const;

  /// Calls visit(ability, origin) for each ability of that kind in play on one of `hosts`.
  void for_each_ability(Trait event, Characters hosts, auto visit) const {
    const auto visit_card = [&](Origin::Kind kind, Slot host, Side side, CardId card, Stamp stamp) {
      for (const Ability& ability : slice(program_.abilities, program_[card].abilities)) {
        if (ability.event != event || ability.from_deck != (kind == Origin::Kind::deck)) continue;
        visit(ability, Origin{kind, static_cast<std::uint8_t>(host),
                              static_cast<std::uint8_t>(side), card, stamp});
      }
    };
    for (const Slot host : (hosts & minions) - state_.with(Trait::silenced)) {
      visit_card(Origin::Kind::minion, host, side_of(host), state_.card[host], state_.stamp[host]);
    }
    for (const Slot host : hosts& heroes) {
      const Player& player = state_.players[side_of(host)];
      if ((program_[player.weapon.id].traits & bit(event)) != 0) {
        visit_card(Origin::Kind::weapon, host, side_of(host), player.weapon.id,
                   player.weapon.stamp);
      }
      if ((player.deck_listeners & bit(event)) == 0) continue;
      // Whether the card is still in the deck is asked only once its trigger has matched.
      for (const CardId card : program_.deck_listeners)
        visit_card(Origin::Kind::deck, host, side_of(host), card, state_.last_stamp);
    }
    for (const Attachment& attachment : state_.attachments) {
      const Rules& rules = program_[attachment.id];
      if ((rules.traits & bit(event)) == 0) continue;
      const auto kind = rules.is(Tag::secret) ? Origin::Kind::secret : Origin::Kind::enchantment;
      for (const Slot host : attachment.hosts& hosts)
        visit_card(kind, host, attachment.owner, attachment.id, attachment.stamp);
    }
  }

  /// The words of an ability with that origin, before any event fills them in.
  static Context context_of(const Origin& origin) {
    const bool has_self =
        origin.kind == Origin::Kind::minion || origin.kind == Origin::Kind::enchantment;
    return {origin.side, has_self ? origin.host : no_slot};
  }

 private:
  [[nodiscard]] Characters narrow(Characters chosen, const Selector& selector,
                                  const Context& context) const;
  [[nodiscard]] Characters passing(const Test& test, Characters among,
                                   const Context& context) const;
  [[nodiscard]] int evaluate(const Value& node, const Context& context) const;
  [[nodiscard]] int player_value(const Value& node, Side side) const;
  [[nodiscard]] int revealed_minion_cost(Side side) const;

  const State& state_;
  const Program& program_;
  Chance* chance_;
};

}  // namespace evocard::cardsim::detail
