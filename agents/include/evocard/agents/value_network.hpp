#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/game.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/support/inline_vector.hpp"

namespace evocard::agents {

/// What a value network sees of the start of a turn. One player's hand is shown; the other's counts
/// as a part of the deck.
struct ValueInputs {
  /// Where a card lies. It has an embedding for each.
  enum class Place : std::uint8_t { in_play, hand, deck };
  static constexpr std::size_t place_count = 3;
  /// A pool is the sum of the embeddings in one place: first the mover's, then the other player's.
  static constexpr std::size_t pool_count = 2 * place_count;

  struct Fact {
    std::uint16_t row;
    float value;
  };
  struct PooledCard {
    cardsim::CardId id;
    std::uint8_t pool;
  };

  ValueInputs(const cardsim::GameState& game, cardsim::Side viewer);

  /// The name of each row of facts. Files find a row by its name, so names never change.
  static const std::vector<std::string>& row_names();

  InlineVector<Fact, 160> facts;  ///< Those that are not zero.
  InlineVector<PooledCard, 255> cards;
};

/// A small network that gives the chance to win from the start of a turn. It has two hidden layers
/// of rectifiers, and gives the same bits on every processor. Threads may share one.
class ValueNetwork {
 public:
  static constexpr std::size_t embedding_size = 8;
  static constexpr std::size_t pooled_size = ValueInputs::pool_count * embedding_size;
  static constexpr std::size_t first_size = 64;
  static constexpr std::size_t second_size = 32;

  /// What the layers make of one position, which is all that its gradient needs.
  struct Activations {
    std::array<float, pooled_size> pooled;
    std::array<float, first_size> first;
    std::array<float, second_size> second;
    float chance;  ///< The mover's.
  };

  /// Where each part starts in `weights`. A row has one weight for each unit that it feeds.
  static constexpr std::size_t output_at = 0;
  static constexpr std::size_t second_bias_at = output_at + second_size;
  static constexpr std::size_t second_rows_at = second_bias_at + second_size;
  static constexpr std::size_t pooled_rows_at = second_rows_at + first_size * second_size;
  static constexpr std::size_t fact_rows_at = pooled_rows_at + pooled_size * first_size;
  /// By CardId, and then by place.
  static std::size_t embeddings_at();

  /// All weights are zero. It judges only games that are played with these cards.
  explicit ValueNetwork(const cardsim::CardPool& cards);

  /// The viewer's chance, in a game whose turn has just started.
  [[nodiscard]] float win_chance(const cardsim::GameState& game, cardsim::Side viewer) const;

  [[nodiscard]] Activations forward(const ValueInputs& inputs) const;
  /// Adds the gradient of the log-likelihood of `target`, laid out as `weights` is.
  void add_gradient(const ValueInputs& inputs, const Activations& activations, float target,
                    std::span<float> gradient) const;

  std::vector<float> weights;
};

/// The built-in network's name that no file can share.
constexpr const char* built_in_value = "built-in:value";

/// `built_in_value` or a file. A card that the network does not know has no embedding, and is
/// judged by its stats. Throws InputError.
ValueNetwork load_value_network(std::string_view name, const cardsim::CardPool& cards);

/// The text of a network's file. It rounds each weight to a thousandth.
std::string to_json(const ValueNetwork& network, const cardsim::CardPool& cards,
                    const gp::Settings& notes);
/// Throws InputError.
ValueNetwork parse_value_network(std::string_view json, const cardsim::CardPool& cards);

}  // namespace evocard::agents
