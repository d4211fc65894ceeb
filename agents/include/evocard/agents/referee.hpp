#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "evocard/agents/agent.hpp"

namespace evocard::cardsim {
struct Record;
}

namespace evocard::agents {

struct Seat {
  Agent& agent;
  const cardsim::Deck& deck;
};

struct GameSetup {
  /// Decides the deal, the game's chance and each seat's own stream. The deal does not depend on
  /// the agents, so swapping them under one seed gives each the other's cards.
  Seed seed = 0;
  cardsim::GameOptions options = {};
  cardsim::Record* record = nullptr;  ///< Filled if given, but for the agents' names.
  /// Sees the whole game before each move.
  std::function<void(const cardsim::Game&, cardsim::Move)> before_move = {};
};

struct GameResult {
  std::optional<cardsim::Side> winner;  ///< Empty for a draw.
  std::optional<std::string> forfeit;   ///< Why the loser forfeited, if it did.
  std::array<int, 2> turns{};
  std::array<double, 2> seconds{};  ///< Spent choosing moves.

  /// 1 for a win, a half for a draw, 0 for a loss.
  [[nodiscard]] double score(cardsim::Side side) const {
    return winner ? (*winner == side ? 1 : 0) : 0.5;
  }
};

/// Plays one game; the first seat moves first.
GameResult play_game(const cardsim::CardPool& cards, const std::array<Seat, 2>& seats,
                     const GameSetup& setup);

}  // namespace evocard::agents
