#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/cardplay/conditions.hpp"
#include "evocard/cardplay/standings.hpp"

namespace evocard {
class RunFolder;
}

namespace evocard::cardplay {

/// A player in a tournament.
struct Entrant {
  /// An agent as agents::parse_agent reads it, such as "greedy" or "mcts:iterations=100".
  Entrant(std::string agent) : name(std::move(agent)) {}
  Entrant(const char* agent) : name(agent) {}
  /// Your own agent, under any name. The maker is called for each game, from several threads at
  /// once unless `Conditions::threads` is 1. A checkpoint knows it by its name alone.
  Entrant(std::string label, agents::AgentMaker maker)
      : name(std::move(label)), make(std::move(maker)) {}

  std::string name;
  agents::AgentMaker make;  ///< Empty if the name says which agent it is.
};

/// Who meets whom, and with which decks.
struct Schedule {
  bool mirror = false;    ///< Both sides get the same deck.
  bool gauntlet = false;  ///< The first agent plays the others, who do not play each other.
  std::optional<arena::Sprt> sprt = {};  ///< Ends each pairing once it is settled.
  bool own_decks = false;                ///< Each agent always plays the deck of its own number.
};

/// The files that a tournament writes as it goes.
struct TournamentFiles {
  std::filesystem::path record = {};       ///< Gets every game; as gzip if it ends in .gz.
  std::shared_ptr<RunFolder> folder = {};  ///< Gets the settings and checkpoints.
};

struct Tournament {
  std::vector<Entrant> agents;            ///< At least two. One may come twice.
  std::vector<cardsim::Deck> decks = {};  ///< If empty, the built-in decks.
  Conditions conditions = {};
  Schedule schedule = {};
  TournamentFiles files = {};
};
constexpr std::size_t max_tournament_agents = 64;

/// Plays games in pairs that share a deal and swap the agents, going round the pairings of decks.
/// But for the thinking times, the result does not depend on threads, ranks or resuming. An agent
/// that throws agents::Forfeit or makes an illegal move loses that game; any other exception ends
/// the tournament. Throws InputError, and Interrupted after Ctrl-C if there is a folder.
Standings play_tournament(const cardsim::CardPool& cards, const Tournament& tournament);

/// The same with the built-in cards.
Standings play_tournament(const Tournament& tournament);

}  // namespace evocard::cardplay
