#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "evocard/cardsim/view.hpp"
#include "evocard/support/inline_vector.hpp"

namespace evocard::cardplay {

/// A small network that learns the mover's chance to win. It tells training which moves turned out
/// better than expected, and is no part of a policy. It sees basic facts only, of both hands.
class Critic {
 public:
  static constexpr std::size_t hidden_units = 32;
  using Hidden = std::array<float, hidden_units>;

  /// What it makes of one position, with all that its gradient needs.
  struct Verdict {
    struct Input {
      std::uint16_t row;
      float value;
    };
    InlineVector<Input, 96> inputs;         ///< Into the hidden layer.
    InlineVector<std::uint16_t, 96> cards;  ///< Straight into the output.
    Hidden hidden;
    float chance;
  };

  /// Adam's state is saved with the weights.
  struct State {
    std::vector<float> weights;
    std::vector<float> mean_gradient;
    std::vector<float> mean_square;
    float bias_of_square = 1;  ///< The share of `mean_square` that is still its initial zero.
  };
  static std::size_t weight_count();

  Critic(const cardsim::CardPool& cards, Seed seed);

  /// The spells that were cast count too, since some have effects that no other input shows.
  [[nodiscard]] Verdict judge(const cardsim::GameState& game,
                              const cardsim::SeenCards& played) const;
  /// Adds the gradient of the log-likelihood of `target`.
  void add_gradient(const Verdict& verdict, float target, std::span<float> gradient) const;
  void step(std::span<const float> gradient, float rate);

  State state;

 private:
  void add_inputs(const cardsim::GameState& game, cardsim::Side side,
                  std::span<const cardsim::CardId> played, Verdict& verdict) const;

  /// By CardId. A hash of the card's id, since its place in the pool changes between releases.
  std::vector<std::uint16_t> card_hashes_;
};

}  // namespace evocard::cardplay
