// The numbers and conditions that cards ask for.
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

bool Query::has_room_for_secret(Side side, CardId card) const {
  const auto is_twin = [&](const Attachment& held) {
    return held.id == card && held.owner == side;
  };
  return secret_count(side) < max_secrets && std::ranges::none_of(state_.attachments, is_twin);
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
    case Value::Op::weapon: return player.weapon ? 1 : 0;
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

[[gnu::noinline]] int Query::evaluate(const Value& node, const Context& context) const {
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

}  // namespace evocard::cardsim::detail
