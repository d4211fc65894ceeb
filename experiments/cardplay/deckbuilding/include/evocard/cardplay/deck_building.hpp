#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/arena/paired_difference.hpp"
#include "evocard/cardplay/deck_space.hpp"
#include "evocard/gp/map_elites.hpp"

namespace evocard::cardplay {

/// The search for a deck against a field; see docs/building.md.
struct DeckBuilding {
  DeckConstraints constraints;
  std::vector<cardsim::Deck> field;
  std::string agent = "tree";
  std::string opponent_agent = "tree";
  agents::KnownDecks known_decks = {};
  bool surrogate = true;   ///< Without it, the search is plain MAP-Elites.
  int games = 60;          ///< For each deck that is tried.
  int final_games = 4000;  ///< For the chosen deck's score. The map and the race scale with it.
  int search_games = 200;  ///< To confirm it. The race of the finalists scales with it.
  /// Told the name of a stage after the evolution, and the games played and planned in it.
  std::function<void(std::string_view, long, long)> progress = {};
};

/// The map's axes: a deck's own turns in a game, and the cards in its hand as it ends a turn.
inline constexpr std::array<gp::Axis, 2> deck_map_axes{{{5, 15, 40}, {1, 7, 40}}};

/// An elite, as fresh games show it.
struct DeckStyle {
  cardsim::Deck deck;
  arena::PairedScore score;
  double turns = 0;
  double hand_size = 0;
  std::vector<int> cell = {};
};

/// The chosen deck under one pair of pilots, in games that had no part in choosing it.
struct DeckVerdict {
  arena::PairedScore score = {};
  std::vector<arena::PairedScore> against = {};  ///< By deck of the field.
  /// With a deck to begin with: its score on the same deals, and the chosen deck's lead.
  arena::PairedScore origin = {};
  arena::PairedDifference gain = {};
};

struct BuiltDeck {
  cardsim::Deck deck;
  DeckVerdict verdict;
  std::optional<DeckVerdict> with_search;  ///< Empty without search games.
  std::vector<DeckStyle> map;              ///< The best of each cell, in the order of the cells.
  std::vector<gp::Generation> history;
  std::int64_t evolution_games = 0;
  std::int64_t games_played = 0;  ///< All of them.

  /// The sum of the scores on the map.
  [[nodiscard]] double qd_score() const;
  /// Whether the search played the deck, and did not find its score clearly lower. If it differs
  /// from a deck to begin with, the search must find a gain, and not a clearly lower one.
  [[nodiscard]] bool is_confirmed() const;
};

/// The deck is of the pool's format, or else of Classic. One seed gives one result, at any number
/// of threads or ranks and after resuming. Throws InputError, and Interrupted as gp::evolve does.
BuiltDeck build_deck(const cardsim::CardPool& cards, const DeckBuilding& building,
                     gp::Options options);

}  // namespace evocard::cardplay
