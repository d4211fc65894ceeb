#include "rules/legal_moves.hpp"

#include <cstring>

#include "evocard/cardsim/game.hpp"
#include "rules/query.hpp"

namespace evocard::cardsim {
namespace detail {
namespace {

/// For each set of one side's slots, its members in order. Adding a move to such a row aims it at
/// all of them with no branch to mispredict.
using SlotRow = std::array<std::uint32_t, moves_written_at_once>;
alignas(sizeof(SlotRow)) constexpr auto slots_in_byte = [] {
  std::array<SlotRow, 256> rows{};
  for (std::size_t byte = 0; byte < rows.size(); ++byte) {
    int count = 0;
    for (const Slot slot : Characters{static_cast<std::uint16_t>(byte)}) rows[byte][count++] = slot;
  }
  return rows;
}();

/// These append at `next` and return the new end.
[[gnu::always_inline]] inline Move* add_side_targets(Move* next, Move move, Side side,
                                                     unsigned slots) {
  using Four [[gnu::vector_size(16)]] = std::uint32_t;
  for (const int first : {0, 4}) {
    Four row;
    std::memcpy(&row, &slots_in_byte[slots][first], sizeof row);
    row += move.aimed_at(hero_of(side)).bits();
    std::memcpy(static_cast<void*>(next + first), &row, sizeof row);
  }
  return next + bits_in_byte[slots];
}

[[gnu::always_inline]] inline Move* add_targets(Move* next, Move move, Characters targets) {
  return add_side_targets(add_side_targets(next, move, 0, targets.bits & 0xFF), move, 1,
                          targets.bits >> 8);
}

/// Whom the mover may aim at.
Characters exposed(const State& state, Side side) {
  const Characters hidden = state.with(Trait::stealth) | state.with(Trait::immune);
  return state.present - (hidden - Characters::of_side(side));
}

Move* add_mode(Move* next, Move move, const Mode& mode, const Rules& rules, const State& state,
               const Query& query) {
  Context context(state.active, no_slot);
  if (move.kind() == Move::Kind::play)
    context.own_hand_index = static_cast<std::int8_t>(move.index());
  if (!query.holds(mode.needs, context)) return next;
  if (mode.target.among && query.holds(mode.condition, context)) {
    const bool is_spell = rules.type == CardType::spell || rules.type == CardType::power;
    const Characters targets = (query.select(mode.target, context) & exposed(state, state.active)) -
                               (is_spell ? state.with(Trait::elusive) : nobody);
    // A Battlecry without a target is skipped, but an option needs its target.
    if (targets || is_spell || rules.choose_one) return add_targets(next, move, targets);
  }
  *next = move;
  return next + 1;
}

/// Any card that the mover can pay for.
[[gnu::noinline]] Move* add_any_card(Move* next, Move move, CardId card, const State& state,
                                     const Program& program) {
  const Query query(state, program);
  const Rules& rules = program[card];
  const Player& player = state.players[state.active];
  if (rules.type == CardType::minion && player.row.full()) return next;
  if (rules.playability == Playability::never ||
      ((rules.is(Tag::secret) || rules.is(Tag::quest)) && !query.has_room_for(state.active, card)))
    return next;
  std::span<const Mode> modes = slice(program.modes, rules.modes);
  if (query.uses_bent_mode(state.active, rules))
    modes = slice(program.modes, rules.every_mode()).last(1);
  if (!rules.choose_one && !modes.empty()) {
    return add_mode(next, move, modes[rules.has_combo && player.played > 0 ? 1 : 0], rules, state,
                    query);
  }
  Move* const first = next;
  for (int option = 0; option < std::ssize(modes); ++option) {
    next = add_mode(next, move.with_option(option), modes[option], rules, state, query);
  }
  if (next == first && (modes.empty() || (rules.type != CardType::spell && modes[0].target.among)))
    *next++ = move;
  return next;
}

[[gnu::noinline]] Move* add_if_affordable(Move* next, Move move, const HeldCard& card,
                                          const State& state, const Program& program) {
  if (Query(state, program).cost(state.active, card) > state.players[state.active].mana)
    return next;
  return add_any_card(next, move, card.id, state, program);
}

/// The same, but quick for the common kinds of card. No aura may change costs or rules. Cards up to
/// `last_plain` can simply be played.
template <Side side>
[[gnu::always_inline]] inline Move* add_card(Move* next, Move move, const HeldCard& card,
                                             Playability last_plain, const State& state,
                                             const Program& program) {
  const Rules& rules = program[card.id];
  if (rules.playability <= last_plain) [[likely]] {
    *next = move;
    return next + 1;
  }
  if (rules.playability != Playability::on_plain_targets) [[unlikely]]
    return add_if_affordable(next, move, card, state, program);
  return add_targets(
      next, move,
      (rules.plain_targets.seen_by(side) & exposed(state, side)) - state.with(Trait::elusive));
}

template <Side side>
[[gnu::always_inline]] inline Move* add_cards(Move* next, const State& state,
                                              const Program& program) {
  const Player& player = state.players[side];
  const int mana = player.mana;
  const auto may_afford = [&, costs = program.least_costs.data()](const HeldCard& card) {
    return costs[static_cast<std::size_t>(card.id)] + card.cost_change <= mana;
  };
  const Playability last_plain = player.row.full() ? Playability::freely : Playability::with_room;
  Move play = Move::play(0);
  for (const HeldCard& card : player.hand) {
    if (may_afford(card)) next = add_card<side>(next, play, card, last_plain, state, program);
    play = Move::from_bits(play.bits() + Move::play(1).bits() - Move::play(0).bits());
  }
  if (player.power_uses > 0 || !may_afford(player.power)) return next;
  return add_card<side>(next, Move::power(), player.power, last_plain, state, program);
}

[[gnu::noinline]] Move* add_cards_under_auras(Move* next, const State& state,
                                              const Program& program) {
  const Query query(state, program);
  const Side side = state.active;
  const Player& player = state.players[side];
  const CostChanges changes = query.cost_changes(side);
  const auto can_afford = [&](const HeldCard& card) {
    const int cost = query.cost(side, card, changes);
    if (!query.costs_health(card.id, changes)) return cost <= player.mana;
    return cost < state.health[hero_of(side)] + player.armor;
  };
  for (int index = 0; index < player.hand.size(); ++index) {
    if (can_afford(player.hand[index]))
      next = add_any_card(next, Move::play(index), player.hand[index].id, state, program);
  }
  const bool is_spent = query.is_power_spent(side) && query.bent(side, Rule::endless_power) == 0;
  if (is_spent || !can_afford(player.power) || query.is_bent_for_all(Rule::no_powers)) return next;
  return add_any_card(next, Move::power(), player.power.id, state, program);
}

Characters attacking_only_minions(const State& state) {
  return (state.with(Trait::just_arrived) - state.with(Trait::charge)) |
         state.with(Trait::cant_attack_heroes);
}

template <Side side>
[[gnu::always_inline]] inline Move* add_attacks(Move* next, const State& state) {
  Characters ready = state.present & Characters::of_side(side);
  const Slot hero = hero_of(side);
  if (state.own_attack[hero] + state.aura_attack[hero] + state.weapon_attack(side) <= 0)
    ready &= minions;
  if (!ready) return next;
  ready -= state.asleep() | state.out_of_attacks() | state.with(Trait::frozen) |
           state.with(Trait::cant_attack);
  if (!ready) return next;

  Characters defenders = exposed(state, side) - Characters::of_side(side);
  if (const Characters taunts = defenders & state.with(Trait::taunt)) defenders = taunts;
  const unsigned slots = defenders.seen_by(other(side)).bits;
  const Characters minions_only = attacking_only_minions(state);
  for (const Slot attacker : ready) {
    if (state.own_attack[attacker] + state.aura_attack[attacker] <= 0 && !is_hero(attacker))
      continue;
    next = add_side_targets(next, Move::attack(attacker), other(side),
                            minions_only.has(attacker) ? slots & ~1U : slots);
  }
  return next;
}

/// With the mover as a constant, the offsets and masks are constants too.
template <Side side>
[[gnu::always_inline]] inline void list_moves(const State& state, const Program& program,
                                              MoveList& moves) {
  Move* next = moves.begin();
  *next++ = Move::end();
  if (state.with(Trait::cost_aura) | state.with(Trait::rule_aura)) [[unlikely]] {
    next = add_cards_under_auras(next, state, program);
  } else {
    next = add_cards<side>(next, state, program);
  }
  moves.resize(static_cast<int>(add_attacks<side>(next, state) - moves.begin()));
}

[[gnu::noinline]] void list_choices(const State& state, MoveList& moves) {
  moves.clear();
  if (state.outcome != GameStatus::undecided) return;
  if (state.turn == 0) {
    const int choices = 1 << std::min(state.players[state.active].hand.size(), max_replaced);
    for (int replaced = 0; replaced < choices; ++replaced)
      moves.push_back(Move::mulligan(replaced));
  } else {
    for (int index = 0; index < state.offer.cards.size(); ++index)
      moves.push_back(Move::pick(index));
  }
}

}  // namespace

Move as_the_rules_aim_it(Resolver& resolver, Move move) {
  const State& state = resolver.state;
  if (!move.has_target() || !resolver.query().is_bent_for_all(Rule::random_targets)) return move;
  Characters targets = nobody;
  if (move.kind() == Move::Kind::attack) {
    targets = exposed(state, state.active) - Characters::of_side(state.active);
    if (attacking_only_minions(state).has(move.index())) targets &= minions;
  } else {
    const Player& player = resolver.mover();
    const CardId card =
        move.kind() == Move::Kind::power ? player.power.id : player.hand[move.index()].id;
    MoveList uses;
    const Move plain_use = move.aimed_at(no_slot).with_option(0);
    for (const Move use : std::span(
             uses.begin(), add_any_card(uses.begin(), plain_use, card, state, resolver.program))) {
      if (use.option() == move.option()) targets |= Characters::only(use.target());
    }
  }
  return targets ? move.aimed_at(any_of(targets, resolver.chance)) : move;
}

}  // namespace detail

void GameState::legal_moves(MoveList& moves) const {
  using namespace detail;
  if (over() || state_.turn == 0 || !state_.offer.cards.empty()) [[unlikely]]
    return list_choices(state_, moves);
  if (state_.active == 0) return list_moves<0>(state_, *program_, moves);
  list_moves<1>(state_, *program_, moves);
}

}  // namespace evocard::cardsim
