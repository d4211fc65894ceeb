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
  const Candidates found =
      candidates(source::Deck{{.all_tags = bit(Tag::minion)}}, {side, no_slot});
  if (found.empty()) return -1;
  return program_[found[chance_->below(found.size())].card].cost;
}

int Query::number_of(PlayerNumber number, Side side) const {
  const Player& player = state_.players[side];
  switch (number) {
    case PlayerNumber::armor: return player.armor;
    case PlayerNumber::mana: return player.mana;
    case PlayerNumber::crystals: return player.crystals;
    case PlayerNumber::weapon: return player.weapon ? 1 : 0;
    case PlayerNumber::weapon_attack: return state_.weapon_attack(side);
    case PlayerNumber::durability: return player.weapon.durability;
    case PlayerNumber::secrets: return secret_count(side);
    case PlayerNumber::played: return player.played;
    case PlayerNumber::minions_played: return player.minions_played;
    case PlayerNumber::totems_summoned: return player.totems_summoned;
    case PlayerNumber::spell_damage: return state_.total_spell_damage(side);
    case PlayerNumber::free_slots: return max_board - player.row.size();
    case PlayerNumber::duplicates: return has_duplicates(player.deck) ? 1 : 0;
    case PlayerNumber::your_turn: return side == state_.active ? 1 : 0;
    case PlayerNumber::wins_joust: {
      const int mine = revealed_minion_cost(side);
      return mine > revealed_minion_cost(other(side)) ? 1 : 0;
    }
  }
  return 0;
}

int Query::number_of(CharacterNumber number, Slot slot) const {
  switch (number) {
    case CharacterNumber::attack: return state_.attack(slot);
    case CharacterNumber::health: return state_.health[slot];
    case CharacterNumber::damage_taken: return state_.max_health(slot) - state_.health[slot];
  }
  return 0;
}

int Query::combine(const value::Binary& node, const Context& context) const {
  // Both operands may use chance, so the left one must be read first on every compiler.
  const int left = value(node.left, context);
  const auto right = [&] { return value(node.right, context); };
  switch (node.op) {
    case Operator::add: return clamped(left + right());
    case Operator::subtract: return clamped(left - right());
    case Operator::multiply: return clamped(left * right());
    case Operator::less: return left < right() ? 1 : 0;
    case Operator::less_or_equal: return left <= right() ? 1 : 0;
    case Operator::equal: return left == right() ? 1 : 0;
    case Operator::both: return left > 0 && right() > 0 ? 1 : 0;
    case Operator::either: return left > 0 || right() > 0 ? 1 : 0;
  }
  return 0;
}

int Query::count_cards(const Source& source, const Context& context) const {
  const Overloaded count{
      [&](const source::Listed& list) -> int {
        return clamped(static_cast<int>(listed(list, context.side).size()));
      },
      [&](const Zone auto& zone) { return candidates(zone, context).size(); },
  };
  return std::visit(count, source.kind);
}

[[gnu::noinline]] int Query::evaluate(const Value& node, const Context& context) const {
  using namespace detail::value;
  const Overloaded number{
      [](Constant constant) { return constant.number; },
      [&](const Binary& binary) { return combine(binary, context); },
      [&](Between bounds) -> int {
        const int low = value(bounds.low, context);
        const int high = value(bounds.high, context);
        return clamped(low + chance_->below(std::max(1, high - low + 1)));
      },
      [&](const Count& count) { return select(count.who, context).count(); },
      [&](const Total& total) -> int {
        int sum = 0;
        for (const Slot slot : select(total.who, context)) sum += number_of(total.number, slot);
        return clamped(sum);
      },
      [&](CountCards count) { return count_cards(source_at(program_, count.cards), context); },
      [&](OfPlayer asked) { return number_of(asked.number, context.owner(asked.of_enemy)); },
      [&](HasPower asked) {
        return state_.players[context.owner(asked.of_enemy)].power.id == asked.power ? 1 : 0;
      },
      [&](EventAmount) { return context.amount; },
      [&](CardCost) -> int { return program_[context.card].cost; },
  };
  return std::visit(number, node.kind);
}

}  // namespace evocard::cardsim::detail
