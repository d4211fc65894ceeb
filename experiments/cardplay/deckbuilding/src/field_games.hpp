#pragma once

#include <array>
#include <span>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/arena/paired_score.hpp"

namespace evocard::cardplay {

/// Two games on one seed, with the deck in each seat.
struct FieldPair {
  std::array<float, 2> points{};
  int opponent = 0;
  int turns = 0;  ///< The deck's own.
  int turns_ended = 0;
  int cards_held = 0;  ///< Summed over the turns that it ended.
};

/// What some pairs say of a deck.
struct FieldRecord {
  arena::PairedScore score = {};
  long turns = 0;
  long turns_ended = 0;
  long cards_held = 0;

  void add(const FieldPair& pair);
  [[nodiscard]] double mean_score() const;
  [[nodiscard]] double mean_turns() const;
  [[nodiscard]] double mean_hand_size() const;
};

/// Plays decks against a field. An agent that forfeits loses the game.
struct FieldGames {
  const cardsim::CardPool& cards;
  std::span<const cardsim::Deck> field;
  agents::AgentMaker pilot;
  agents::AgentMaker opposing_pilot;

  /// Pairs with consecutive numbers go round the field, from a deck that the seed chooses.
  [[nodiscard]] FieldPair play(const cardsim::Deck& deck, Seed seed, long number) const;
  [[nodiscard]] FieldRecord play_pairs(const cardsim::Deck& deck, Seed seed, long pairs) const;
};

/// Games come in pairs, and there is at least one.
constexpr long pairs_for(long games) { return games > 0 ? (games + 1) / 2 : 1; }

}  // namespace evocard::cardplay
