#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evocard/agents/language.hpp"
#include "evocard/cardsim/game.hpp"

namespace evocard::agents {

/// The words about a whole position.
std::vector<Word> feature_words();

// The features that a value network reads too.
int next_mana(const cardsim::GameState& game, cardsim::Side side);
int quest_progress(const cardsim::GameState& game, cardsim::Side side);
int taunt_health(const cardsim::GameState& game, cardsim::Side side);
int board_value(const cardsim::GameState& game, cardsim::Side side);
int exposure(const cardsim::GameState& game, cardsim::Side side);

/// Works out some of the features for a batch of positions, and once what they have in common.
class FeatureReader {
 public:
  /// What the features of a hand need of a printed card.
  struct alignas(8) HeldFacts {
    std::int16_t value;
    std::int16_t spell_value;
    std::int16_t body_cost;  ///< Beyond any mana for a spell.
  };

  /// Its column will start at that offset. The games must be played with these cards.
  void add(std::size_t feature, std::size_t offset, const cardsim::CardPool& cards);
  [[nodiscard]] std::optional<std::size_t> offset_of(std::size_t feature) const;

  /// Takes up to Evaluator::batch_size games, as `side` sees them.
  void read(std::span<const cardsim::GameState> games, cardsim::Side side, float* columns) const;

 private:
  struct Wanted {
    std::size_t feature;
    std::size_t offset;
  };

  std::vector<Wanted> features_;
  std::vector<Wanted> class_features_;
  std::vector<HeldFacts> held_facts_;  ///< By CardId; empty if no feature needs them.
  bool reads_boards_ = false;
};

}  // namespace evocard::agents
