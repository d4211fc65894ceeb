#include "evocard/cardsim/game.hpp"
#include "rules/query.hpp"

namespace evocard::cardsim {
namespace detail {
namespace {

class MoveLister {
 public:
  MoveLister(const State& state, const Program& program, Move* first)
      : state_(state),
        program_(program),
        side_(state.active),
        next_(first),
        exposed_(state.present - ((state.with(Trait::stealth) | state.with(Trait::immune)) &
                                  Characters::of_side(other(side_)))) {}

  /// Returns the end of the list.
  Move* list_turn() {
    add(Move::end());
    const Player& player = state_.players[side_];
    const int mana = player.mana;
    const int hand_size = player.hand.size();
    for (int index = 0; index < hand_size; ++index) {
      const HeldCard& card = player.hand[index];
      if (query().cost(side_, card) <= mana) add_card(index, program_[card.id], card.id);
    }
    if (!player.power_used && query().cost(side_, player.power) <= mana) {
      add_modes(Move::power(), program_[player.power.id]);
    }
    add_attacks();
    return next_;
  }

 private:
  [[nodiscard]] Query query() const { return {state_, program_}; }

  void add(Move move) { *next_++ = move; }
  void add_targets(Move move, Characters targets) {
    for (const Slot target : targets) add(move.aimed_at(target));
  }

  void add_card(int index, const Rules& rules, CardId card) {
    if (rules.type == CardType::minion ? state_.players[side_].row.full()
                                       : rules.is(Tag::secret) && !has_room_for_secret(card)) {
      return;
    }
    add_modes(Move::play(index), rules);
  }

  [[nodiscard]] bool has_room_for_secret(CardId card) const {
    const auto is_twin = [&](const Attachment& held) {
      return held.id == card && held.owner == side_;
    };
    return query().secret_count(side_) < max_secrets &&
           std::ranges::none_of(state_.attachments, is_twin);
  }

  [[gnu::always_inline]] void add_modes(Move move, const Rules& rules) {
    if (rules.plays_freely) return add(move);
    const Mode* const modes = &program_.modes[rules.modes.first];
    if (rules.choose_one) [[unlikely]]
      return add_options(move, rules);
    add_mode(move, modes[rules.has_combo && state_.players[side_].played > 0 ? 1 : 0], rules);
  }

  void add_options(Move move, const Rules& rules) {
    const Move* const before = next_;
    int option = 0;
    for (const Mode& mode : slice(program_.modes, rules.modes)) {
      add_mode(Move::play(move.index(), option++), mode, rules);
    }
    if (next_ == before && rules.type != CardType::spell &&
        program_.modes[rules.modes.first].target.among)
      add(move);
  }

  [[gnu::always_inline]] void add_mode(Move move, const Mode& mode, const Rules& rules) {
    Context context(side_, no_slot);
    if (move.kind() == Move::Kind::play)
      context.own_hand_index = static_cast<std::int8_t>(move.index());
    if (!query().holds(mode.needs, context)) return;
    if (!mode.target.among || !query().holds(mode.condition, context)) return add(move);
    const Characters targets = query().select(mode.target, context) & exposed_;
    if (rules.type == CardType::spell || rules.type == CardType::power) {
      add_targets(move, targets - state_.with(Trait::elusive));
    } else if (targets) {
      add_targets(move, targets);
    } else if (!rules.choose_one) {
      add(move);  // A Battlecry without a target is skipped.
    }
  }

  void add_attacks() {
    const Characters ready = (state_.present & Characters::of_side(side_)) -
                             (state_.asleep() | state_.out_of_attacks() |
                              state_.with(Trait::frozen) | state_.with(Trait::cant_attack));
    Characters defenders = exposed_ - Characters::of_side(side_);
    if (const Characters taunts = defenders & state_.with(Trait::taunt)) defenders = taunts;
    const Characters rushing = state_.with(Trait::just_arrived) - state_.with(Trait::charge);
    const Characters minions_only = rushing | state_.with(Trait::cant_attack_heroes);
    for (const Slot attacker : ready) {
      if (state_.attack(attacker) == 0) continue;
      add_targets(Move::attack(attacker),
                  minions_only.has(attacker) ? defenders & minions : defenders);
    }
  }

  const State& state_;
  const Program& program_;
  Side side_;
  Move* next_;
  Characters exposed_;  ///< Whom the mover may aim at.
};

}  // namespace
}  // namespace detail

void Game::legal_moves(MoveList& moves) const {
  moves.clear();
  if (over()) return;
  if (state_.turn == 0) {
    const int choices = 1 << state_.players[state_.active].hand.size();
    for (int replaced = 0; replaced < choices; ++replaced)
      moves.push_back(Move::mulligan(replaced));
  } else if (!state_.offer.cards.empty()) {
    for (int index = 0; index < state_.offer.cards.size(); ++index)
      moves.push_back(Move::pick(index));
  } else {
    const Move* const end =
        detail::MoveLister(state_, cards_->program(), moves.begin()).list_turn();
    moves.resize(static_cast<int>(end - moves.begin()));
  }
}

int Game::cost(Side side, const detail::HeldCard& card) const {
  return detail::Query(state_, cards_->program()).cost(side, card);
}

}  // namespace evocard::cardsim
