#include "evocard/agents/rollout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace evocard::agents {

using namespace cardsim;

namespace {

constexpr int gains_bits = 13;
constexpr float unknown_gain = Scorer::decisive;
constexpr std::uint32_t uses_mana = 1U << slot_count;

/// Gives one key to moves that are likely to gain the same, in any position.
class MoveKeys {
 public:
  explicit MoveKeys(const GameState& game)
      : game_(game),
        shielded_(game.with(Keyword::divine_shield)),
        special_(game.with_recurring_ability() | game.with_deathrattle() |
                 game.with(Keyword::poisonous) | game.with(Keyword::taunt)) {
    const Side side = game.active();
    situation_ =
        (side * 2 + (is_in_danger(side) ? 1 : 0)) * 2 + (is_in_danger(other(side)) ? 1 : 0);
  }

  [[nodiscard]] std::uint32_t of_attack(Move move) const {
    const CharacterRef attacker = game_.character(move.index());
    if (!is_hero(move.target()))
      return mixed(of_character(move.index()), of_character(move.target()));
    return mixed(attacker.attack() * 2 + (attacker.is_hero() ? 1 : 0), of_character(move.target()));
  }

  [[nodiscard]] std::uint32_t of_use(Move move, HeldCardRef used) const {
    const std::uint32_t card =
        1U << 31 | static_cast<std::uint32_t>(used.id()) << 12 | move.option() << 8;
    if (move.has_target()) {
      return mixed(card | (side_of(move.target()) == game_.active() ? 1 : 0),
                   of_character(move.target()));
    }
    const std::uint32_t mana = game_.mover().mana();
    if (used.card().type != CardType::spell) return mixed(card, mana);
    return mixed(card | game_.mover().board().size() << 4 |
                     game_.player(other(game_.active())).board().size(),
                 mana);
  }

 private:
  [[nodiscard]] int life(Side side) const {
    return game_.player(side).hero().health() + game_.player(side).armor();
  }
  [[nodiscard]] bool is_in_danger(Side side) const {
    constexpr int safe_margin = 8;
    return life(side) - game_.player(other(side)).board().attack().sum() < safe_margin;
  }

  [[nodiscard]] std::uint32_t of_character(Slot slot) const {
    constexpr int safe_life = 16;
    if (is_hero(slot)) return 1U << 31 | std::min(life(side_of(slot)), safe_life);
    const CharacterRef minion = game_.character(slot);
    const auto id = special_.has(slot) ? static_cast<std::uint32_t>(minion.id()) : 0;
    return (id << 14) + (minion.unclamped_attack() << 8) + (minion.health() << 1) +
           (shielded_.has(slot) ? 1 : 0);
  }

  [[nodiscard]] std::uint32_t mixed(std::uint64_t source, std::uint32_t target) const {
    const std::uint64_t bits = ((source << 32 | target) + (situation_ << 28)) * 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>((bits ^ bits >> 29) * 0xbf58476d1ce4e5b9 >> 32);
  }

  const GameState& game_;
  Characters shielded_;
  Characters special_;  ///< Those whose stats do not tell what happens when they are hit.
  std::uint64_t situation_;
};

}  // namespace

void Rollout::Gains::add(float gain) {
  // A move that ended the game says nothing of the next one, but that it must be tried.
  if (std::abs(gain) > gp::largest_value) {
    samples = trusted_for = 0;
    return;
  }
  constexpr int remembered_samples = 8;
  constexpr int most_trust = 32;
  constexpr float first_margin = 0.3F;
  samples = std::min(samples + 1, remembered_samples);
  if (samples == 1) {
    mean = gain;
    margin = first_margin * std::abs(gain);
  } else {
    const float weight = 1 / static_cast<float>(samples);
    margin += weight * (std::abs(gain - mean) - margin);
    mean += weight * (gain - mean);
  }
  trusted_for = std::min(samples * samples, most_trust);
}

Rollout::Rollout(const Scorer& policy) : scorer_(policy), gains_(1 << gains_bits) {}

void Rollout::list_options(const GameState& game) {
  const MoveKeys keys(game);
  const PlayerRef me = game.mover();
  options_.clear();
  ++decision_;
  for (const Move move : std::span(moves_).subspan(1)) {
    std::uint32_t key = 0;
    std::uint32_t uses = move.has_target() && !is_hero(move.target()) ? 1U << move.target() : 0;
    if (move.kind() == Move::Kind::attack) {
      key = keys.of_attack(move);
      uses |= 1U << move.index();
    } else {
      const HeldCardRef used =
          move.kind() == Move::Kind::power ? me.power() : me.hand()[move.index()];
      if (is_misdirected(move, used.card(), game.active())) continue;
      key = keys.of_use(move, used);
      uses |= uses_mana;
    }
    Gains& gains = gains_[key >> (32 - gains_bits)];
    if (gains.key != key) {
      gains = {key};
    } else if (gains.listed_in == decision_) {
      continue;  // It is just like an earlier move.
    }
    gains.listed_in = decision_;
    if (gains.trusted_for == 0) {
      options_.push_back({move, uses, unknown_gain, 0, &gains, -1});
    } else {
      --gains.trusted_for;
      if (gains.mean + gains.margin > 0)
        options_.push_back({move, uses, gains.mean, gains.margin, &gains, -1});
    }
  }
}

void Rollout::try_out(const GameState& game, std::span<Option* const> options, Chance& chance) {
  for (Option& option : options_) option.result = -1;
  trials_ = scorer_.copies_of(game, static_cast<int>(options.size()) + (score_ ? 0 : 1));
  for (int trial = 0; Option* const option : options) {
    const Random before = chance.generator();
    trials_[trial].play(option->move, chance);
    // Keeping a random outcome would let the policy choose its luck.
    if (chance.generator() == before) option->result = trial;
    ++trial;
  }
  trial_scores_ = scorer_.score_positions(trials_, game.active());
  const float present = score_.value_or(trial_scores_.back());
  score_ = present;
  for (std::size_t index = 0; index < options.size(); ++index) {
    Option& option = *options[index];
    option.gain = trial_scores_[index] - present;
    option.margin = 0;
    std::exchange(option.remembered, nullptr)->add(option.gain);
  }
}

const Rollout::Option* Rollout::choose(const GameState& game, Chance& chance) {
  while (true) {
    Option* leader = nullptr;
    InlineVector<Option*, Evaluator::batch_size - 1> doubtful;
    for (Option& option : options_) {
      if (option.remembered != nullptr && option.gain == unknown_gain) {
        if (!doubtful.full()) doubtful.push_back(&option);
      } else if (option.gain + option.margin > 0 &&
                 (leader == nullptr || option.gain > leader->gain)) {
        leader = &option;
      }
    }
    if (leader != nullptr) {
      const float least = leader->gain - leader->margin;
      for (Option& rival : options_) {
        if (&rival != leader && rival.remembered != nullptr && (rival.uses & leader->uses) != 0 &&
            rival.gain != unknown_gain && rival.gain + rival.margin > least && !doubtful.full())
          doubtful.push_back(&rival);
      }
      if (leader->remembered != nullptr && (least <= 0 || !doubtful.empty()) && !doubtful.full())
        doubtful.push_back(leader);
    }
    if (doubtful.empty()) return leader;
    try_out(game, doubtful, chance);
  }
}

int Rollout::play_moves(GameState& game, Chance& chance) {
  score_.reset();
  int played = 0;
  for (; !game.over(); ++played) {
    game.legal_moves(moves_);
    if (moves_[0] != Move::end()) {
      game.play(scorer_.best_move(game, moves_, chance), chance);
      score_.reset();
      continue;
    }
    if (moves_.size() == 1) break;
    list_options(game);
    const Option* const chosen = choose(game, chance);
    if (chosen == nullptr) break;
    if (chosen->result >= 0) {
      game = trials_[chosen->result];
      score_ = trial_scores_[chosen->result];
    } else {
      game.play(chosen->move, chance);
      score_.reset();
    }
  }
  return played;
}

int Rollout::play_turn(GameState& game, Chance& chance) {
  const bool is_mulligan = game.turn() == 0;
  const int played = is_mulligan ? 0 : play_moves(game, chance);
  if (game.over()) return played;
  game.play(is_mulligan ? cheap_hand_mulligan(game) : Move::end(), chance);
  return played + 1;
}

}  // namespace evocard::agents
