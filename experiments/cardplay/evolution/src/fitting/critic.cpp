#include "fitting/critic.hpp"

#include <cmath>

#include "evocard/support/portable_math.hpp"
#include "evocard/support/text.hpp"
#include "fitting/arithmetic.hpp"

namespace evocard::cardplay {

using namespace cardsim;

namespace {

constexpr int largest_stat = 8;
constexpr std::size_t number_rows = 20;
constexpr std::size_t shape_rows = (largest_stat + 1) * largest_stat;
constexpr std::size_t rows_of_side = number_rows + class_count + shape_rows;
/// After both sides' rows come the bias and the turn.
constexpr std::size_t input_rows = 2 * rows_of_side + 2;
constexpr std::size_t output_weights_at = input_rows * Critic::hidden_units;
constexpr std::size_t card_weights_at = output_weights_at + Critic::hidden_units;
constexpr std::size_t card_weights = 32768;

/// Custom cards can make any number huge.
float scaled(int value, int typical) {
  return std::min(static_cast<float>(value) / static_cast<float>(typical), 5.0F);
}

struct BoardTotals {
  int attack = 0;
  int health = 0;
  int ready_attack = 0;
  int taunt_health = 0;
  int shielded_attack = 0;
  int frozen_attack = 0;
};

BoardTotals totals_of(const GameState& game, Side side) {
  BoardTotals totals;
  const Characters ready = side == game.active() ? ~game.unable_to_attack() : Characters{0};
  for (const Slot slot : game.characters() & Characters::of_side(side)) {
    const CharacterRef each = game.character(slot);
    if (ready.has(slot)) totals.ready_attack += each.attack();
    if (each.is_hero()) continue;
    totals.attack += each.attack();
    totals.health += each.health();
    if (each.has(Keyword::taunt)) totals.taunt_health += each.health();
    if (each.has(Keyword::divine_shield)) totals.shielded_attack += each.attack();
    if (each.has(Keyword::frozen)) totals.frozen_attack += each.attack();
  }
  return totals;
}

}  // namespace

std::size_t Critic::weight_count() { return card_weights_at + card_weights; }

Critic::Critic(const CardPool& cards, Seed seed) {
  state.weights.resize(weight_count());
  state.mean_gradient = state.mean_square = state.weights;
  Random random(seed);
  for (std::size_t at = 0; at < card_weights_at; ++at) {
    const bool is_shape =
        at / hidden_units < 2 * rows_of_side && at / hidden_units % rows_of_side >= number_rows;
    state.weights[at] = is_shape ? 0 : static_cast<float>(random.uniform(-0.25, 0.25));
  }
  card_hashes_.reserve(cards.id_count());
  for (std::size_t id = 0; id < cards.id_count(); ++id) {
    const Card& card = cards[static_cast<CardId>(id)];
    const Card& named = card.granted_by == CardId::none ? card : cards[card.granted_by];
    card_hashes_.push_back(static_cast<std::uint16_t>(scramble(text_hash(named.id))));
  }
}

void Critic::add_inputs(const GameState& game, Side side, std::span<const CardId> played,
                        Verdict& verdict) const {
  const bool is_mover = side == game.active();
  const PlayerRef player = game.player(side);
  const std::size_t first = is_mover ? 0 : rows_of_side;
  const auto add = [&](std::size_t row, float value) {
    if (value != 0) verdict.inputs.push_back({static_cast<std::uint16_t>(first + row), value});
  };
  const auto add_card = [&](CardId card, int place) {
    constexpr int spacing = 1021;
    const int shift = spacing * (2 * place + (is_mover ? 0 : 1));
    if (!verdict.cards.full())
      verdict.cards.push_back((card_hashes_[static_cast<std::size_t>(card)] + shift) %
                              card_weights);
  };

  int hand_cost = 0;
  for (const HeldCardRef held : player.hand()) {
    hand_cost += held.card().cost + (held.attack_change() + held.health_change()) / 2;
    add_card(held.id(), 0);
  }
  for (const CharacterRef minion : player.board()) {
    add(number_rows + class_count + std::min(minion.attack(), largest_stat) * largest_stat +
            std::clamp(minion.health(), 1, largest_stat) - 1,
        1);
    if (!minion.is_silenced()) add_card(minion.id(), 1);
  }
  for (const CardId secret : player.secrets()) add_card(secret, 1);
  for (const CardId granted : player.hero().enchantments()) add_card(granted, 2);
  if (player.weapon()) add_card(player.weapon().id(), 1);
  add_card(player.power().id(), 1);
  constexpr std::size_t remembered = 25;
  for (const CardId card : played.last(std::min(played.size(), remembered))) {
    if (game.cards()[card].type == CardType::spell) add_card(card, 3);
  }

  const BoardTotals board = totals_of(game, side);
  const int life = std::max(0, player.hero().health() + player.armor());
  const std::array<float, number_rows> numbers{
      scaled(life, 15) - 1,
      2 * std::sqrt(scaled(life, 15)) - 2,
      scaled(std::max(0, 8 - life), 5),
      scaled(player.hand().size(), 3) - 1,
      scaled(hand_cost, 15),
      scaled(static_cast<int>(player.deck().size()), 15) - 1,
      scaled(player.crystals(), 4) - 1,
      scaled(player.mana(), 4),
      scaled(player.overload(), 3),
      scaled(player.weapon().attack(), 3),
      scaled(player.weapon().attack() * player.weapon().durability(), 8),
      player.power_used() ? 0.5F : 0,
      scaled(player.jade_golems_summoned(), 4),
      scaled(player.board().size(), 3),
      scaled(board.attack, 7),
      scaled(board.health, 7),
      scaled(board.ready_attack, 7),
      scaled(board.taunt_health, 7),
      scaled(board.shielded_attack, 7),
      scaled(board.frozen_attack, 7)};
  for (std::size_t row = 0; row < number_rows; ++row) add(row, numbers[row]);
  add(number_rows + static_cast<std::size_t>(player.hero_class()), 1);
}

Critic::Verdict Critic::judge(const GameState& game, const SeenCards& played) const {
  Verdict verdict;
  for (const Side side : {0, 1}) add_inputs(game, side, played.of(side), verdict);
  verdict.inputs.push_back({input_rows - 2, 1});
  verdict.inputs.push_back({input_rows - 1, scaled(game.turn(), 12) - 1});

  const float* const weights = state.weights.data();
  Hidden hidden{};
  for (const auto [row, value] : verdict.inputs)
    add_scaled(hidden.data(), value, weights + row * hidden_units, hidden_units);
  float logit = 0;
  for (std::size_t unit = 0; unit < hidden_units; ++unit) {
    verdict.hidden[unit] = std::max(hidden[unit], 0.0F);
    logit += verdict.hidden[unit] * weights[output_weights_at + unit];
  }
  for (const std::uint16_t card : verdict.cards) logit += weights[card_weights_at + card];
  verdict.chance = 1 / (1 + rough_exp(-logit));
  return verdict;
}

void Critic::add_gradient(const Verdict& verdict, float target, std::span<float> gradient) const {
  const float error = target - verdict.chance;
  Hidden by_unit;
  for (std::size_t unit = 0; unit < hidden_units; ++unit)
    by_unit[unit] = verdict.hidden[unit] > 0 ? error * state.weights[output_weights_at + unit] : 0;
  add_scaled(&gradient[output_weights_at], error, verdict.hidden.data(), hidden_units);
  for (const auto [row, value] : verdict.inputs)
    add_scaled(&gradient[row * hidden_units], value, by_unit.data(), hidden_units);
  for (const std::uint16_t card : verdict.cards) gradient[card_weights_at + card] += error;
}

void Critic::step(std::span<const float> gradient, float rate) {
  constexpr float momentum = 0.8F;
  constexpr float square_memory = 0.995F;
  // Denormal numbers are slow, so what fades away is cut off.
  const auto faded = [](float value) { return std::abs(value) < 1e-15F ? 0 : value; };
  state.bias_of_square = faded(state.bias_of_square * square_memory);
  for (std::size_t at = 0; at < gradient.size(); ++at) {
    float& mean = state.mean_gradient[at];
    float& square = state.mean_square[at];
    if (gradient[at] == 0 && square == 0) continue;
    mean = faded(momentum * mean + (1 - momentum) * gradient[at]);
    square = faded(square_memory * square + (1 - square_memory) * gradient[at] * gradient[at]);
    // The floor keeps a card that is seldom seen from taking full steps on noise.
    state.weights[at] += rate * mean / (std::sqrt(square / (1 - state.bias_of_square)) + 0.02F);
  }
}

}  // namespace evocard::cardplay
