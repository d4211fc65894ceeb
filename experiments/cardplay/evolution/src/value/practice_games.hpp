#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "evocard/agents/scorer.hpp"

namespace evocard::cardplay {

/// A game of self-play. Its moves take a hundredth of the memory of its positions.
struct PracticeGame {
  std::array<std::uint32_t, 2> decks{};
  Seed seed = 0;
  std::vector<std::uint32_t> moves;
  /// The turns with a random move. A search asks about positions that the policy would never reach.
  std::vector<std::uint8_t> strayed_turns;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(decks, seed, moves, strayed_turns);
  }
};

/// Plays and replays games between some decks, which must outlive it.
class PracticeTable {
 public:
  PracticeTable(const cardsim::CardPool& cards, std::span<const cardsim::Deck> decks);

  /// Each deck meets decks of its own format.
  [[nodiscard]] PracticeGame play(agents::Scorer& policy, Seed seed) const;
  /// Shows the start of each turn, and returns the first player's score.
  float replay(const PracticeGame& played,
               const std::function<void(const cardsim::GameState&)>& show) const;

 private:
  [[nodiscard]] cardsim::GameState deal(const PracticeGame& played, cardsim::Chance& chance) const;

  cardsim::CardPool cards_;
  std::span<const cardsim::Deck> decks_;
  std::vector<cardsim::Format> formats_;
  std::array<std::vector<std::uint32_t>, cardsim::format_count> decks_by_format_;
};

}  // namespace evocard::cardplay
