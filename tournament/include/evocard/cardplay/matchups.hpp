#pragma once

#include <optional>
#include <string>
#include <vector>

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
};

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

  /// The difference between the two scores, if each has games. It is biased: see docs/matchups.md.
  [[nodiscard]] std::optional<arena::Estimate> gain() const;
  /// The share of the games in which it was drawn, if any, in which it was also played.
  [[nodiscard]] std::optional<double> played() const;
};

struct DeckResults {
  arena::PairedScore overall;
  std::vector<arena::PairedScore> against;  ///< By opponent.
  std::vector<CardResults> cards;           ///< From the largest impact down.
  long forfeits = 0;                        ///< These games are in no score.
  long impact_forfeits = 0;                 ///< Of the games with a filler; these are in no impact.
  std::string first_forfeit;                ///< Its seed and cause.
  LimitDraws limit_draws;                   ///< Of the games without a filler.
};

/// One result for each deck, whatever the threads or ranks. Throws InputError.
std::vector<DeckResults> play_matchups(const cardsim::CardPool& cards, const Matchups& matchups);

}  // namespace evocard::cardplay
