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
    if (state_.with(Trait::cost_aura) || rules.discount != zero) return adjusted_cost(side, card);
    return std::max(0, rules.cost + card.cost_change);
  }

  [[nodiscard]] int secret_count(Side side) const;

  /// The cards of a listed source.
  [[nodiscard]] std::span<const CardId> listed(const Source& source, Side side) const;
  /// For the other zones: what passes the filter, and the card at one of those places.
  [[nodiscard]] Candidates candidates(const Source& source, const Context& context) const;
  [[nodiscard]] CardId card_at(const Source& source, int place, const Context& context) const;

  /// Calls visit(ability, origin) for each ability of that kind in play on one of `hosts`.
  void for_each_ability(Trait event, Characters hosts, auto visit) const {
    const auto visit_card = [&](Origin origin) {
      for (const Ability& ability : slice(program_.abilities, program_[origin.card].abilities)) {
        if (ability.event == event && ability.from_deck == (origin.kind == Origin::Kind::deck)) {
          visit(ability, origin);
        }
      }
    };
    for (const Slot host : hosts - state_.with(Trait::silenced)) {
      const auto slot = static_cast<std::uint8_t>(host);
      const auto side = static_cast<std::uint8_t>(side_of(host));
      if (!is_hero(host)) {
        visit_card({Origin::Kind::minion, slot, side, state_.card[host], state_.stamp[host]});
        continue;
      }
      const Player& player = state_.players[side];
      visit_card({Origin::Kind::weapon, slot, side, player.weapon.id, player.weapon.stamp});
      if ((player.deck_listeners & bit(event)) == 0) continue;
      for (const CardId card : player.deck) {
        if (program_[card].deck_listeners == 0) continue;
        visit_card({Origin::Kind::deck, slot, side, card, state_.last_stamp});
      }
    }
    for (const Attachment& attachment : state_.attachments) {
      const Rules& rules = program_[attachment.id];
      if ((rules.traits & bit(event)) == 0) continue;
      const auto kind = rules.is(Tag::secret) ? Origin::Kind::secret : Origin::Kind::enchantment;
      for (const Slot host : attachment.hosts& hosts) {
        visit_card({kind, static_cast<std::uint8_t>(host), attachment.owner, attachment.id,
                    attachment.stamp});
      }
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
  [[nodiscard]] int adjusted_cost(Side side, const HeldCard& card) const;

  const State& state_;
  const Program& program_;
  Chance* chance_;
};

}  // namespace evocard::cardsim::detail
