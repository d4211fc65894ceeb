#include "evocard/agents/value_network.hpp"

#include <algorithm>
#include <cstring>

#include "evocard/support/portable_math.hpp"

namespace evocard::agents {
namespace {

using Activations = ValueNetwork::Activations;
constexpr std::size_t embedding_size = ValueNetwork::embedding_size;
constexpr std::size_t first_size = ValueNetwork::first_size;
constexpr std::size_t second_size = ValueNetwork::second_size;

// Sums run in eight lanes on every processor, so their rounding does not depend on it.
using Eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

/// `sums += factor * values`.
template <std::size_t size>
void add_row(float* sums, float factor, const float* values) {
#pragma GCC unroll 16
  for (std::size_t at = 0; at < size; at += 8)
    *reinterpret_cast<Eight*>(sums + at) += factor * *reinterpret_cast<const Eight*>(values + at);
}

template <std::size_t size>
float dot(const float* first, const float* second) {
  Eight sums{};
#pragma GCC unroll 16
  for (std::size_t at = 0; at < size; at += 8)
    sums +=
        *reinterpret_cast<const Eight*>(first + at) * *reinterpret_cast<const Eight*>(second + at);
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

/// A deck has several times the cards of a hand or a board.
constexpr std::array<float, ValueInputs::pool_count> pool_factors{1, 1, 0.2F, 1, 1, 0.2F};

std::size_t embedding_of(ValueInputs::PooledCard card) {
  constexpr std::size_t places = ValueInputs::place_count;
  return (static_cast<std::size_t>(card.id) * places + card.pool % places) * embedding_size;
}

void run_forward(const float* weights, const ValueInputs& inputs, Activations& out) {
  const float* const embeddings = weights + ValueNetwork::embeddings_at();
  out.pooled = {};
  for (const auto card : inputs.cards) {
    add_row<embedding_size>(&out.pooled[card.pool * embedding_size], pool_factors[card.pool],
                            embeddings + embedding_of(card));
  }

  std::array<float, first_size> first{};
  for (const auto [row, value] : inputs.facts)
    add_row<first_size>(first.data(), value,
                        weights + ValueNetwork::fact_rows_at + row * first_size);
  for (std::size_t row = 0; row < out.pooled.size(); ++row) {
    add_row<first_size>(first.data(), out.pooled[row],
                        weights + ValueNetwork::pooled_rows_at + row * first_size);
  }
  for (std::size_t unit = 0; unit < first_size; ++unit)
    out.first[unit] = std::max(first[unit], 0.0F);

  std::array<float, second_size> second{};
  add_row<second_size>(second.data(), 1, weights + ValueNetwork::second_bias_at);
  for (std::size_t row = 0; row < first_size; ++row) {
    add_row<second_size>(second.data(), out.first[row],
                         weights + ValueNetwork::second_rows_at + row * second_size);
  }
  for (std::size_t unit = 0; unit < second_size; ++unit)
    out.second[unit] = std::max(second[unit], 0.0F);
  out.chance =
      1 / (1 + rough_exp(-dot<second_size>(out.second.data(), weights + ValueNetwork::output_at)));
}

void run_backward(const float* weights, const ValueInputs& inputs, const Activations& seen,
                  float error, float* gradient) {
  add_row<second_size>(gradient + ValueNetwork::output_at, error, seen.second.data());
  std::array<float, second_size> by_second;
  for (std::size_t unit = 0; unit < second_size; ++unit)
    by_second[unit] = seen.second[unit] > 0 ? error * weights[ValueNetwork::output_at + unit] : 0;
  add_row<second_size>(gradient + ValueNetwork::second_bias_at, 1, by_second.data());

  std::array<float, first_size> by_first{};
  for (std::size_t row = 0; row < first_size; ++row) {
    if (seen.first[row] == 0) continue;
    const std::size_t at = ValueNetwork::second_rows_at + row * second_size;
    add_row<second_size>(gradient + at, seen.first[row], by_second.data());
    by_first[row] = dot<second_size>(weights + at, by_second.data());
  }

  for (const auto [row, value] : inputs.facts) {
    add_row<first_size>(gradient + ValueNetwork::fact_rows_at + row * first_size, value,
                        by_first.data());
  }
  std::array<float, ValueNetwork::pooled_size> by_pooled;
  for (std::size_t row = 0; row < by_pooled.size(); ++row) {
    const std::size_t at = ValueNetwork::pooled_rows_at + row * first_size;
    add_row<first_size>(gradient + at, seen.pooled[row], by_first.data());
    by_pooled[row] = dot<first_size>(weights + at, by_first.data());
  }
  float* const embeddings = gradient + ValueNetwork::embeddings_at();
  for (const auto card : inputs.cards) {
    add_row<embedding_size>(embeddings + embedding_of(card), pool_factors[card.pool],
                            &by_pooled[card.pool * embedding_size]);
  }
}

}  // namespace

std::size_t ValueNetwork::embeddings_at() {
  return fact_rows_at + ValueInputs::row_names().size() * first_size;
}

ValueNetwork::ValueNetwork(const cardsim::CardPool& cards)
    : weights(embeddings_at() + cards.id_count() * ValueInputs::place_count * embedding_size) {}

float ValueNetwork::win_chance(const cardsim::GameState& game, cardsim::Side viewer) const {
  const float chance = forward(ValueInputs(game, viewer)).chance;
  return viewer == game.active() ? chance : 1 - chance;
}

Activations ValueNetwork::forward(const ValueInputs& inputs) const {
  Activations activations;
  with_widest_vectors([&] { run_forward(weights.data(), inputs, activations); });
  return activations;
}

void ValueNetwork::add_gradient(const ValueInputs& inputs, const Activations& activations,
                                float target, std::span<float> gradient) const {
  with_widest_vectors([&] {
    run_backward(weights.data(), inputs, activations, target - activations.chance, gradient.data());
  });
}

}  // namespace evocard::agents
