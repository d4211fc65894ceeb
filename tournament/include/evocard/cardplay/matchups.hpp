#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "evocard/agents/policy.hpp"
#include "evocard/arena/paired_difference.hpp"
#include "evocard/cardplay/conditions.hpp"
#include "evocard/cardplay/limit_draws.hpp"

namespace evocard::cardplay {

/// How good some decks are, and what each of their cards is worth.
struct Matchups {
  std::string agent = "tree";  ///< Pilots the decks on trial.
  std::vector<cardsim::Deck> decks;
  std::vector<cardsim::Deck> opponents;
  Conditions conditions = {.games = 200};
  std::string opponent_agent = "tree";  ///< Pilots the opponents.
  /// The most games against each opponent that are played again without each card.
  int impact_games = 1'000'000'000;
  /// If given, it replaces the champion in each of the two agents that names no policy of its own.
  std::optional<agents::Policy> policy = {};
  int mulligan_games = 0;     ///< The opening hands to try against each opponent.
  bool keeps_points = false;  ///< Fills DeckResults::points, which a comparison needs.
};

/// A pair's games by the deck's seat. One that was forfeited or not played has no points.
using PairPoints = std::array<std::optional<float>, 2>;

/// The points that a card in the opening hand gains by being kept rather than replaced: on the play
/// and with the Coin.
using KeepingGain = std::array<arena::PairedDifference, 2>;

/// A card's impact is measured against a minion with no ability and this cost, Attack and Health.
constexpr int filler_size = 3;

struct CardResults {
  cardsim::CardId card = cardsim::CardId::none;
  int copies = 0;
  /// The deck's points, less those in the same games with a filler for each copy.
  arena::PairedDifference impact = {};
  /// The deck's games, split by whether a copy came to hand after the mulligan.
  arena::PairedScore drawn = {};
  arena::PairedScore not_drawn = {};
  long games_played = 0;  ///< Of those in which it was drawn.
  /// Those games by the deck's own turn on which it was first played, from turn 1.
  std::vector<long> first_played = {};
  KeepingGain keeping = {};
  std::vector<KeepingGain> keeping_against = {};  ///< By opponent; empty without mulligan games.

  /// The difference between the two scores, if each has games. It is biased: see docs/matchups.md.
  [[nodiscard]] std::optional<arena::Estimate> gain() const;
  /// The share of the games in which it was drawn, if any, in which it was also played.
  [[nodiscard]] std::optional<double> played() const;
  /// The mean of `first_played`, if it was ever played.
  [[nodiscard]] std::optional<arena::Estimate> turn() const;
};

struct DeckResults {
  arena::PairedScore overall;
  std::vector<arena::PairedScore> against;  ///< By opponent.
  std::vector<CardResults> cards;           ///< From the largest impact down.
  long forfeits = 0;                        ///< These games are in no score.
  long impact_forfeits = 0;                 ///< Of the games with a filler; these are in no impact.
  std::string first_forfeit;                ///< Its seed and cause.
  LimitDraws limit_draws;                   ///< Of the games without a filler.
  arena::PairedScore with_search = {};      ///< From `check_with_search`.
  std::vector<std::vector<PairPoints>> points = {};  ///< By opponent.

  /// Whether that score and the overall one differ by more than chance would explain.
  [[nodiscard]] bool search_disagrees() const;
};

/// One result for each deck, whatever the threads or ranks. Throws InputError.
std::vector<DeckResults> play_matchups(const cardsim::CardPool& cards, const Matchups& matchups);

/// Whether `Matchups::policy` would go to this agent.
bool takes_fitted_policy(std::string_view agent);

/// The search that gives a second opinion.
constexpr const char* checking_search = "mcts:iterations=30,mulligan=off";

/// Plays about so many more games of each deck, with that search and the matchups' policy on both
/// sides. A deck that needs planning does better then.
void check_with_search(const cardsim::CardPool& cards, const Matchups& matchups, int games,
                       std::span<DeckResults> results);

/// Throws InputError if `play_matchups` would refuse the agents or the number of decks.
void check_matchups(const cardsim::CardPool& cards, const Matchups& matchups);

}  // namespace evocard::cardplay
