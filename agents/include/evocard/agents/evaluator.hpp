#pragma once

#include <memory>
#include <span>
#include <vector>

#include "evocard/agents/policy.hpp"
#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// Works out formulas for a batch of positions at once. It computes only the features that they
/// read, and each feature or aggregate once for all of them. After it is made it allocates nothing.
/// Each thread needs its own copy, and copies share the compiled formulas.
class Evaluator {
 public:
  static constexpr std::size_t batch_size = 16;

  /// The trees must be about positions. The games must be played with these cards.
  Evaluator(const Language& language, std::span<const gp::Tree> trees, const Worths& worths,
            const cardsim::CardPool& cards);

  /// Takes up to `batch_size` games, as `side` sees them.
  void read(std::span<const cardsim::GameState> games, cardsim::Side side);

  /// Writes the value of one of the trees for the first games that were read.
  void evaluate(std::size_t tree, std::span<float> values) const;

 private:
  struct Plan;
  class Compiler;

  std::shared_ptr<const Plan> plan_;
  std::vector<float> position_columns_;
  std::array<std::vector<float>, all_zones.size()> card_columns_;
};

}  // namespace evocard::agents
