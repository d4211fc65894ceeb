#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "evocard/agents/referee.hpp"
#include "evocard/agents/tree_agent.hpp"
#include "evocard/arena/paired_score.hpp"
#include "evocard/cardplay/limit_draws.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::cardplay {

struct Opponent {
  enum class Kind : std::uint8_t { self, league, fixed };
  Kind kind = Kind::self;
  std::string name = "self";
  agents::AgentMaker make = {};  ///< If it is fixed.
};

/// The deck of the policy in training, and its opponent's.
struct DeckPair {
  const cardsim::Deck& own;
  const cardsim::Deck& other;
};

/// Two games on one seed, with the seats swapped.
struct PlayedPair {
  std::array<double, 2> points{};
  std::array<std::optional<cardsim::Limit>, 2> limits{};

  [[nodiscard]] double score() const { return (points[0] + points[1]) / 2; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(points, limits);
  }
};

/// The games that a run has played.
struct GameCount {
  std::int64_t games = 0;
  LimitDraws limit_draws = {};

  void add(std::optional<cardsim::Limit> limit);
  void add(const PlayedPair& pair);
  GameCount& operator+=(const GameCount& more);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(games, limit_draws);
  }
};

/// The conditions of a run's games. The decks must outlive it.
struct TrainingGames {
  const cardsim::CardPool& cards;
  std::span<const cardsim::Deck> decks;
  std::span<const cardsim::Deck> against;  ///< Empty for mirror games.
  const Executor& executor;
  std::vector<Opponent> opponents = {{}};
  std::string agent = "tree";
  cardsim::GameOptions rules = {};
  std::shared_ptr<const agents::DeckPrior> prior = std::make_shared<agents::DeckPrior>(cards);

  [[nodiscard]] DeckPair draw_decks(Random& random) const;

  /// The run's agent with this policy.
  [[nodiscard]] Opponent player(const agents::Policy& policy) const;

  /// `tree` with this policy, whatever the run's agent.
  [[nodiscard]] Opponent plain_player(const agents::Policy& policy) const;

  /// Throws if either agent forfeits.
  [[nodiscard]] agents::GameResult play(agents::Agent& own, agents::Agent& other,
                                        const std::string& other_name, DeckPair pair,
                                        cardsim::Side own_side, agents::GameSetup setup) const;
  [[nodiscard]] PlayedPair play_pair(const Opponent& own, const Opponent& other, DeckPair pair,
                                     Seed seed) const;

  /// One seed gives the same decks and deals, whoever plays.
  arena::PairedScore match(const Opponent& own, const Opponent& other, long games, Seed seed,
                           GameCount& count) const;
};

}  // namespace evocard::cardplay
