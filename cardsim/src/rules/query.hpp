#pragma once

#include <optional>

#include "evocard/cardsim/chance.hpp"
#include "evocard/cardsim/detail/state.hpp"
#include "program/abilities.hpp"
#include "program/tests.hpp"
#include "program/values.hpp"
#include "program/visit.hpp"
#include "rules/board.hpp"
#include "rules/context.hpp"

namespace evocard::cardsim::detail {

/// Where an ability that is in play comes from.
struct Origin {
  enum class Kind : std::uint8_t { minion, enchantment, weapon, power, secret, quest, hand, deck };
  Kind kind;
  std::uint8_t host;
  std::uint8_t side;
  std::uint8_t index;  ///< In the hand or the deck.
  CardId card;
  Stamp stamp;
  std::uint16_t memory;  ///< An attachment's; in the hand, the id that the card shows.
};

/// A source whose cards depend on the game.
template <class T>
concept Zone =
    OneOf<T, source::Missing, source::Deck, source::Hand, source::History, source::ThatCard,
          source::ThisCard, source::Copy, source::Remembered, source::Remains, source::Choices>;

/// A card that a zone could give.
struct Candidate {
  CardId card;
  /// In the deck, the hand or the history; a copy's original slot; the stamp of a note.
  std::uint16_t place;
};
using Candidates = InlineVector<Candidate, 128, int>;

/// What a cost aura does at this moment.
struct CostChange {
  const aura::Cost* aura;
  int amount;
  int floor;
  Stamp stamp;
};
/// In order of play.
using CostChanges = InlineVector<CostChange, 64, int>;

/// One of a set that is not empty.
inline Slot any_of(Characters among, Chance& chance) {
  auto slot = among.begin();
  for (int skip = chance.below(among.count()); skip > 0; --skip) ++slot;
  return *slot;
}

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
    if (selector.is_all_but_self) return chosen - context[Anchor::self];
    return narrow(chosen, selector, context);
  }

  [[nodiscard]] int value(ValueId id, const Context& context) const {
    const Value& node = value_at(program_, id);
    const auto* const constant = std::get_if<value::Constant>(&node.kind);
    return constant != nullptr ? constant->number : evaluate(node, context);
  }
  [[nodiscard]] bool holds(ValueId condition, const Context& context) const {
    return condition == always || value(condition, context) > 0;
  }

  [[nodiscard]] int cost(Side side, const HeldCard& card) const {
    const Rules& rules = program_[card.id];
    if (state_.with(Trait::cost_aura) || rules.discount != zero) [[unlikely]]
      return changed_cost(side, card);
    return std::clamp(rules.cost + card.cost_change, 0, max_stat);
  }
  [[nodiscard]] CostChanges cost_changes(Side side) const;
  [[nodiscard]] int cost(Side side, const HeldCard& card, const CostChanges& changes) const;

  /// Whether the hero pays the card's cost as damage.
  [[nodiscard]] bool costs_health(CardId card, const CostChanges& changes) const;

  [[nodiscard]] bool is_power_spent(Side side) const;

  /// The total of the auras that change this rule for that player.
  [[nodiscard]] int bent(Side side, Rule rule) const {
    return state_.with(Trait::rule_aura) ? total_of(side, rule) : 0;
  }

  [[nodiscard]] bool is_bent_for_all(Rule rule) const { return bent(0, rule) + bent(1, rule) > 0; }
  /// The mode that stands in for the card's others at this moment, if one does.
  [[nodiscard]] bool uses_bent_mode(Side side, const Rules& rules) const {
    return rules.has_bent_mode &&
           bent(side, rules.choose_one ? Rule::both_options : Rule::aimed_power) > 0;
  }

  [[nodiscard]] int attached_count(Side side, Tag kind) const;
  /// For a secret or a quest.
  [[nodiscard]] bool has_room_for(Side side, CardId card) const;
  /// The number that a character keeps under that note, or 0.
  [[nodiscard]] int note(CardId note, Slot host) const;
  /// Of the bearer of the running ability.
  [[nodiscard]] int progress(const Context& context) const;

  /// Where the card is now, if it is still in its zone.
  [[nodiscard]] std::optional<CardPlace> locate(CardPlace place) const;
  [[nodiscard]] HeldCard card_at(CardPlace place) const;
  /// What a card costs where it is. Only in a hand do auras and its own text count.
  [[nodiscard]] int price(const HeldCard& card, CardPlace place) const;

  [[nodiscard]] bool passes(const HeldCard& card, CardPlace place, const CardFilter& filter,
                            const Context& context, TagSet of_copy = 0) const {
    if (card.is(CardFlag::created)) of_copy |= bit(Tag::created);
    return program_.passes(card.id, filter, of_copy) &&
           (!filter.needs_game || passes_in_game(card, place, filter, context));
  }

  [[nodiscard]] std::span<const CardId> listed(const source::Listed& list,
                                               const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::Missing& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::Deck& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::Hand& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::History& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::ThatCard& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::ThisCard& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::Copy& zone, const Context& context) const;
  [[nodiscard]] Candidates candidates(const source::Remembered& zone, const Context& context) const;
  [[nodiscard]] static Candidates candidates(const source::Remains& zone, const Context& context);
  [[nodiscard]] Candidates candidates(const source::Choices& zone, const Context& context) const;
  /// Whether the words before a source's name allow that card.
  [[nodiscard]] bool allows(const Source& source, CardId card, const Context& context) const;

  /// Calls visit(ability, origin) for each ability with that event in play on one of `hosts`.
  void for_each_ability(Trait event, Characters hosts, auto visit) const {
    for_each_origin(event, hosts, [&](const Origin& origin) {
      for (const Ability& ability : slice(program_.abilities, program_[origin.card].abilities)) {
        if (ability.event == event && works_from(ability, origin.kind)) visit(ability, origin);
      }
    });
  }

  /// Calls visit(aura, origin) for each aura with that trait in play on one of `hosts`.
  void for_each_aura(Trait trait, Characters hosts, auto visit) const {
    for_each_origin(trait, hosts, [&](const Origin& origin) {
      for (const Aura& aura : slice(program_.auras, program_[origin.card].auras)) {
        if (aura.trait == trait) visit(aura, origin);
      }
    });
  }

  /// The words of an ability with that origin, before any event fills them in.
  static Context context_of(const Origin& origin) {
    Context context(origin.side, origin.kind <= Origin::Kind::enchantment ? origin.host : no_slot);
    context.source = origin.card;
    if (origin.kind == Origin::Kind::enchantment) context.amount = origin.memory;
    if (origin.kind >= Origin::Kind::hand) [[unlikely]]
      context.held = bearer_of(origin);
    return context;
  }

  static CardPlace bearer_of(const Origin& origin) {
    const auto zone =
        origin.kind == Origin::Kind::hand ? CardPlace::Zone::hand : CardPlace::Zone::deck;
    return {CardId{origin.memory}, zone, origin.side, origin.index, true};
  }

 private:
  static bool works_from(const Ability& ability, Origin::Kind kind) {
    if (kind < Origin::Kind::hand) return !ability.from_hand && !ability.from_deck;
    return kind == Origin::Kind::hand ? ability.from_hand : ability.from_deck;
  }

  static Origin origin(Origin::Kind kind, Slot host, Side side, CardId card, Stamp stamp,
                       int memory = 0, int index = 0) {
    return {kind,
            static_cast<std::uint8_t>(host),
            static_cast<std::uint8_t>(side),
            static_cast<std::uint8_t>(index),
            card,
            stamp,
            static_cast<std::uint16_t>(memory)};
  }

  /// Visits each card that may give one of `hosts` the trait.
  void for_each_origin(Trait trait, Characters hosts, auto visit) const {
    using Kind = Origin::Kind;
    const TraitSet wanted = bit(trait);
    for (const Slot host : (hosts & minions) - state_.with(Trait::silenced))
      visit(origin(Kind::minion, host, side_of(host), state_.card[host], state_.stamp[host]));
    for (const Slot host : hosts& heroes) for_each_origin_of_player(wanted, side_of(host), visit);

    for (const Attachment& each : state_.attachments) {
      const Characters shared = each.hosts & hosts;
      if (!shared || (abilities_of(each, program_) & wanted) == 0) continue;
      const Rules& rules = program_[each.id];
      Kind kind = Kind::enchantment;
      if (rules.type == CardType::spell) kind = rules.is(Tag::secret) ? Kind::secret : Kind::quest;
      for (const Slot host : shared) {
        // What a minion has borrowed from another card goes with it to the other side.
        const Side side = rules.type == CardType::enchantment ? each.owner : side_of(host);
        for (int left = each.repeats; left >= 0; --left)
          visit(origin(kind, host, side, each.id, each.stamp, each.memory));
      }
    }
  }

  void for_each_origin_of_player(TraitSet wanted, Side side, auto& visit) const {
    using Kind = Origin::Kind;
    const Player& player = state_.players[side];
    const Slot hero = hero_of(side);
    if ((program_[player.weapon.id].traits & wanted) != 0)
      visit(origin(Kind::weapon, hero, side, player.weapon.id, player.weapon.stamp));
    if ((program_[player.power.id].traits & wanted) != 0)
      visit(origin(Kind::power, hero, side, player.power.id, 0));

    // Cards outside play come after all that are in play.
    const auto visit_held = [&](Kind kind, int index, CardId card, CardId shown) {
      visit(origin(kind, hero, side, card, state_.last_stamp, static_cast<int>(shown), index));
    };
    const auto event = static_cast<EventSet>(wanted);
    for (int index = 0; player.hand_listens && index < player.hand.size(); ++index) {
      const HeldCard& card = player.hand[index];
      if ((program_[card.true_id()].hand_listeners & event) != 0)
        visit_held(Kind::hand, index, card.true_id(), card.id);
    }
    if ((player.deck_listeners & event) == 0) return;
    for (int index = 0; const CardId card : player.piles.deck()) {
      if ((program_[card].deck_listeners & event) != 0) visit_held(Kind::deck, index, card, card);
      ++index;
    }
  }

  /// The class that a word such as `enemy_class` refers to.
  [[nodiscard]] HeroClass class_for(CardFilter::Classes classes, Side side) const;
  [[nodiscard]] int total_of(Side side, Rule rule) const;
  [[nodiscard]] int own_cost(Side side, const HeldCard& card, int cost) const;
  [[nodiscard]] bool passes_in_game(const HeldCard& card, CardPlace place, const CardFilter& filter,
                                    const Context& context) const;
  [[nodiscard]] Characters bound(const Context& context) const;
  [[nodiscard]] int number_of(CardNumber number, const Context& context) const;
  [[nodiscard]] int changed_cost(Side side, const HeldCard& card) const;
  [[nodiscard]] Characters narrow(Characters chosen, const Selector& selector,
                                  const Context& context) const;
  [[nodiscard]] Characters passing(const Test& test, Characters among,
                                   const Context& context) const;
  [[nodiscard]] int evaluate(const Value& node, const Context& context) const;
  [[nodiscard]] int combine(const value::Binary& node, const Context& context) const;
  [[nodiscard]] int count_cards(const Source& source, const Context& context) const;
  [[nodiscard]] int number_of(CharacterNumber number, Slot slot) const;
  [[nodiscard]] int number_of(PlayerNumber number, Side side) const;
  [[nodiscard]] int revealed_minion_cost(Side side) const;

  const State& state_;
  const Program& program_;
  Chance* chance_;
};

}  // namespace evocard::cardsim::detail
