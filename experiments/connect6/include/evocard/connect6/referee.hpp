#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "evocard/arena/pairing.hpp"
#include "evocard/connect6/game.hpp"
#include "evocard/support/executor.hpp"
#include "evocard/support/random.hpp"

namespace evocard::connect6 {

struct Entrant {
  /// A shell command that speaks the engine protocol. It is started anew for each game.
  std::string command;
  /// Lines to send it first, such as "depth 3".
  std::vector<std::string> setup = {};
};

struct MatchOptions {
  /// Games come in pairs from one opening, with the colours swapped: first the standard openings,
  /// in an order that the seed gives, and then varied ones.
  int games = 88;
  Seed seed = 1;
  /// An engine that takes longer over a move forfeits the game.
  double timeout_seconds = 60;
  /// Ends the match once it is settled; `games` is then the limit.
  std::optional<arena::Sprt> sprt = {};
};

struct GameRecord {
  std::vector<Move> moves;
  /// The first entrant's.
  Colour colour = black;
  std::optional<Colour> winner;
  /// If the loser forfeited, what it did.
  std::string forfeit;
};

/// What an engine spent on its moves.
struct EngineUsage {
  int moves = 0;
  double cpu_seconds = 0;
  double wall_seconds = 0;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(moves, cpu_seconds, wall_seconds);
  }
};

struct MatchResult {
  /// From the first entrant's side. Forfeits count as losses.
  arena::Pairing pairing;
  std::array<std::string, 2> names;
  std::array<EngineUsage, 2> usage;
  std::vector<GameRecord> games;
};

/// Checks every move, and trusts neither engine. Throws InputError if one does not answer `name`
/// before the match, or answers its set-up with an error. `on_game` gets the first entrant's points
/// as each game of this process ends, from one thread at a time.
MatchResult referee_match(const std::array<Entrant, 2>& entrants, const MatchOptions& options,
                          const Executor& executor,
                          const std::function<void(double points)>& on_game = {});

}  // namespace evocard::connect6
