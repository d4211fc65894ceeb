#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/arena/paired_score.hpp"
#include "evocard/cardplay/limit_draws.hpp"

namespace evocard {
class RunFolder;
}

namespace evocard::cardplay {

/// What tournaments and matchups have in common.
struct Conditions {
  int games = 100;  ///< For each pairing.
  Seed seed = 1;
  cardsim::GameOptions rules = {};
  std::chrono::milliseconds move_time_limit = agents::default_move_time_limit;
  int threads = 0;  ///< Zero is one for each core.
  /// Told the games played and planned, by one thread at a time.
  std::function<void(long, long)> progress = {};
};

/// A sequential test of whether `a` leads `b` by `elo0` or by `elo1`, which is more.
struct Sprt {
  double elo0 = 0;
  double elo1 = 20;
  double alpha = 0.05;  ///< The chance of deciding for elo1 when elo0 is true.
  double beta = 0.05;   ///< The chance of the opposite mistake.

  bool operator==(const Sprt&) const = default;

  enum class Verdict { open, elo0, elo1 };
  [[nodiscard]] double log_likelihood_ratio(const arena::PairedScore& score) const;
  [[nodiscard]] double lower_bound() const;
  [[nodiscard]] double upper_bound() const;
  [[nodiscard]] Verdict verdict(const arena::PairedScore& score) const;
};

struct Tournament {
  std::vector<std::string> agents;  ///< As parse_agent reads them. One may come twice.
  std::vector<cardsim::Deck> decks;
  Conditions conditions = {};
  bool mirror = false;            ///< Both sides get the same deck.
  bool gauntlet = false;          ///< The first agent plays the others, who do not play each other.
  std::optional<Sprt> sprt = {};  ///< Ends each pairing once it is settled.
  std::filesystem::path record = {};       ///< Gets every game; as gzip if it ends in .gz.
  std::shared_ptr<RunFolder> folder = {};  ///< Gets the settings and checkpoints.
};
constexpr std::size_t max_tournament_agents = 64;
constexpr std::size_t max_tournament_decks = 100;

/// Two agents' games, from a's side. A forfeit is also a loss, and a win for the other.
struct Pairing {
  int a = 0;
  int b = 0;
  arena::PairedScore score = {};
  long wins = 0;
  long draws = 0;
  long losses = 0;
  std::array<long, 2> forfeits{};  ///< By a and by b.
  Sprt::Verdict verdict = Sprt::Verdict::open;
  long limit_draws = 0;  ///< Those of the draws that ended at one of the rules' limits.
};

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
};

struct Standings {
  std::vector<Pairing> pairings;
  std::vector<ThinkingTime> thinking;  ///< By agent.
  /// [x][y] is deck x's score when it moved first against deck y, without forfeited games.
  std::vector<std::vector<arena::PairedScore>> decks;
  std::vector<ForfeitedGame> forfeits;  ///< The earliest, up to the limit.
  LimitDraws limit_draws;
};

/// Plays it. But for the thinking times, the result does not depend on threads, ranks or resuming.
/// Throws InputError, and Interrupted after Ctrl-C if there is a folder.
Standings play_tournament(const cardsim::CardPool& cards, const Tournament& tournament);

/// Bradley-Terry ratings on the Elo scale, with a mean of zero. The pairings must link all agents.
std::vector<arena::Estimate> elo_ratings(std::size_t agents, std::span<const Pairing> pairings);

}  // namespace evocard::cardplay
