#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "evocard/arena/paired_score.hpp"
#include "evocard/arena/sprt.hpp"

namespace evocard::arena {

/// How one game between the players `a` and `b` ended.
struct GameResult {
  enum class Ending : std::uint8_t {
    normal,
    forfeit,    ///< The loser broke a rule or gave no move.
    limit,      ///< A draw, because the game reached a limit on its length or size.
    uncounted,  ///< It is left out of every figure.
  };

  double points = 0;  ///< Of `a`: 1 for a win, 0.5 for a draw and 0 for a loss.
  Ending ending = Ending::normal;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(points, ending);
  }
};

/// Two players, by their numbers from 0, and their games so far from a's side.
struct Pairing {
  int a = 0;
  int b = 0;
  PairedScore score = {};
  long wins = 0;
  long draws = 0;
  long losses = 0;
  std::array<long, 2> forfeits{};  ///< By a and by b. They are among the losses and the wins.
  Sprt::Verdict verdict = Sprt::Verdict::open;  ///< Set only by a match with a sequential test.
  long limit_draws = 0;                         ///< They are among the draws.

  /// Counts the two games of a pair, or a game that has no partner. Points other than 0, 0.5 and 1
  /// throw std::invalid_argument.
  void add(GameResult first, GameResult second = {.ending = GameResult::Ending::uncounted});

  bool operator==(const Pairing&) const = default;
};

/// Every two of the players, in the order (0, 1), (0, 2), ... (1, 2), ...
std::vector<Pairing> round_robin(int players);

/// Player 0 against each of the others in turn.
std::vector<Pairing> gauntlet(int players);

}  // namespace evocard::arena
