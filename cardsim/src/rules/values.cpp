// The numbers and conditions that cards ask for, and what cards cost.
#include "rules/query.hpp"

namespace evocard::cardsim::detail {
namespace {

bool has_duplicates(const InlineVector<CardId, max_deck>& deck) {
  for (const CardId* card = deck.begin(); card != deck.end(); ++card) {
    if (std::find(deck.begin(), card, *card) != card) return true;
  }
  return false;
}

}  // namespace

int Query::secret_count(Side side) const {
  return static_cast<int>(std::ranges::count_if(state_.attachments, [&](const Attachment& held) {
    return held.owner == side && program_[held.id].is(Tag::secret);
  }));
}

/// A deck without minions loses to any other.
int Query::revealed_minion_cost(Side side) const {
  Source source{.zone = Source::Zone::deck,
                .filter = {.all_tags = bit(Tag::minion)},
                .original = {},
                .lists = {}};
  const Candidates found = candidates(source, {side, no_slot});
  if (found.empty()) return -1;
  return program_[state_.players[side].deck[found[chance_->below(found.size())]]].cost;
}

int Query::player_value(const Value& node, Side side) const {
  const Player& player = state_.players[side];
  switch (node.op) {
    case Value::Op::armor: return player.armor;
    case Value::Op::mana: return player.mana;
    case Value::Op::crystals: return player.crystals;
    case Value::Op::weapon: return player.weapon.durability > 0 ? 1 : 0;
    case Value::Op::weapon_attack: return state_.weapon_attack(side);
    case Value::Op::durability: return player.weapon.durability;
    case Value::Op::secrets: return secret_count(side);
    case Value::Op::played: return player.played;
    case Value::Op::minions_played: return player.minions_played;
    case Value::Op::totems_summoned: return player.totems_summoned;
    case Value::Op::spell_damage: return state_.total_spell_damage(side);
    case Value::Op::free_slots: return max_board - player.row.size();
    case Value::Op::duplicates: return has_duplicates(player.deck) ? 1 : 0;
    case Value::Op::your_turn: return side == state_.active ? 1 : 0;
    case Value::Op::has_power: return player.power.id == static_cast<CardId>(node.number) ? 1 : 0;
    case Value::Op::wins_joust: {
      const int mine = revealed_minion_cost(side);
      return mine > revealed_minion_cost(other(side)) ? 1 : 0;
    }
    default: return 0;
  }
}

int Query::evaluate(const Value& node, const Context& context) const {
  const auto total = [&](auto of) {
    int sum = 0;
    for (const Slot slot : select(node.who, context)) sum += of(slot);
    return clamped(sum);
  };
  // Both operands may use chance, so the left one must be read first on every compiler.
  const auto combine = [&](auto operation) {
    const int left = value(node.left, context);
    return clamped(static_cast<int>(operation(left, value(node.right, context))));
  };
  switch (node.op) {
    case Value::Op::add: return combine(std::plus());
    case Value::Op::subtract: return combine(std::minus());
    case Value::Op::multiply: return combine(std::multiplies());
    case Value::Op::less: return combine(std::less());
    case Value::Op::less_or_equal: return combine(std::less_equal());
    case Value::Op::equal: return combine(std::equal_to());
    case Value::Op::both: return holds(node.left, context) && holds(node.right, context) ? 1 : 0;
    case Value::Op::either: return holds(node.left, context) || holds(node.right, context) ? 1 : 0;
    case Value::Op::between:
      return combine(
          [&](int low, int high) { return low + chance_->below(std::max(1, high - low + 1)); });
    case Value::Op::count: return select(node.who, context).count();
    case Value::Op::attack: return total([&](Slot slot) { return state_.attack(slot); });
    case Value::Op::health: return total([&](Slot slot) { return state_.health[slot]; });
    case Value::Op::damage_taken:
      return total([&](Slot slot) { return state_.max_health(slot) - state_.health[slot]; });
    case Value::Op::count_cards: {
      const Source& source = program_.sources[node.left];
      if (source.zone != Source::Zone::listed) return candidates(source, context).size();
      return clamped(static_cast<int>(listed(source, context.side).size()));
    }
    case Value::Op::amount: return context.amount;
    case Value::Op::card_cost: return program_[context.card].cost;
    default: return player_value(node, node.of_enemy ? other(context.side) : context.side);
  }
}

// Changes come first, then those that have a floor, then costs that are set, then the card's own
// discount; so the order of play does not matter.
int Query::adjusted_cost(Side side, const HeldCard& card) const {
  const Rules& rules = program_[card.id];
  int cost = rules.cost + card.cost_change;
  int floored_change = 0;
  int floor = 0;
  int set_to = -1;
  if (const Characters hosts = state_.with(Trait::cost_aura)) {
    for_each_ability(Trait::cost_aura, hosts, [&](const Ability& aura, const Origin& origin) {
      if ((origin.side != side) != aura.for_enemy) return;
      const Effect& effect = program_.effects[aura.effects.first];
      if (!program_.passes(card.id, effect.filter)) return;
      const Context context = context_of(origin);
      if (!holds(aura.condition, context)) return;
      const int amount = value(effect.first, context);
      if (effect.op == Op::set_cost) {
        set_to = amount;
      } else if (effect.second == zero) {
        cost += amount;
      } else {
        floored_change += amount;
        floor = std::max(floor, value(effect.second, context));
      }
    });
  }
  cost = std::max(cost + floored_change, std::min(cost, floor));
  if (set_to >= 0) cost = set_to;
  if (rules.discount != zero) {
    Context context(side, no_slot);
    const auto& hand = state_.players[side].hand;
    context.own_hand_index = static_cast<std::int8_t>(std::ranges::find(hand, card) - hand.begin());
    cost -= value(rules.discount, context);
  }
  return std::max(0, cost);
}

}  // namespace evocard::cardsim::detail
