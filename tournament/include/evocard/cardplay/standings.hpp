#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evocard/arena/pairing.hpp"
#include "evocard/cardplay/limit_draws.hpp"
#include "evocard/support/random.hpp"

// The results of a tournament. Agents and decks are numbered from 0, in the order given.
namespace evocard::cardplay {

struct ForfeitedGame {
  int agent = 0;
  int opponent = 0;
  long game = 0;  ///< Of their pairing, from 1.
  Seed seed = 0;  ///< As GameSetup takes it.
  std::string cause;
};
constexpr std::size_t max_listed_forfeits = 1000;

struct ThinkingTime {
  double seconds = 0;
  long turns = 0;

  [[nodiscard]] double seconds_per_turn() const { return seconds / std::max(turns, 1L); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(seconds, turns);
  }
};

/// What is counted as the games end. A checkpoint holds this much.
struct TournamentCounts {
  /// `pairings[0].score.estimate()` is the first agent's score against the second, with its 95%
  /// interval.
  std::vector<arena::Pairing> pairings;
  std::vector<ThinkingTime> thinking;  ///< By agent.
  /// [x][y] is deck x's score when it moved first against deck y, without forfeited games.
  /// With own decks, it has both seats' games, and [y][x] has none.
  std::vector<std::vector<arena::PairedScore>> decks;
  std::vector<ForfeitedGame> forfeits;  ///< The earliest, up to the limit.
  LimitDraws limit_draws;
};

struct Standings : TournamentCounts {
  std::vector<std::string> agent_names;
  std::vector<std::string> deck_names;
  std::vector<arena::Estimate> ratings;  ///< By agent, as arena::elo_ratings gives them.
  std::optional<arena::Sprt> sprt;       ///< The test behind the pairings' verdicts.
  bool own_decks = false;                ///< Each agent played the deck of its own number.

  /// The agents' names, told apart, with their own decks if they had such: "tree with MurlocDruid".
  [[nodiscard]] std::vector<std::string> labels() const;
  /// From the side of `agent`. It has no games if the two did not meet.
  [[nodiscard]] arena::PairedScore score(int agent, int opponent) const;
  /// Deck x against deck y from both seats. Against itself, it is the first seat's score.
  [[nodiscard]] arena::PairedScore deck_score(std::size_t x, std::size_t y) const;
};

/// The tables that `evocard tournament` prints: the pairings, the ratings and any forfeits.
std::string to_text(const Standings& standings);

/// The names, with a number after any that has come before: "greedy", "greedy (2)".
std::vector<std::string> distinct_labels(std::span<const std::string> names);

}  // namespace evocard::cardplay
