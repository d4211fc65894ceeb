#pragma once

#include <string>
#include <vector>

#include "evocard/cardplay/tournament.hpp"

namespace evocard::cardplay {

/// How good some decks are, with one agent playing both sides.
struct Matchups {
  std::string agent = "tree";
  std::vector<cardsim::Deck> decks;
  std::vector<cardsim::Deck> opponents;
  Conditions conditions = {.games = 200};
};

/// A deck's games, split by whether a copy of one card came to hand after the mulligan.
struct CardResults {
  cardsim::CardId card = cardsim::CardId::none;
  int copies = 0;
  PairedScore drawn = {};
  PairedScore not_drawn = {};

  /// The difference between the two scores, if each has games.
  [[nodiscard]] std::optional<Estimate> gain() const;
};

struct DeckResults {
  PairedScore overall;
  std::vector<PairedScore> against;  ///< By opponent.
  std::vector<CardResults> cards;    ///< From the largest gain down.
  long forfeits = 0;                 ///< These games are in no score.
  std::string first_forfeit;         ///< Its seed and cause.
};

/// One result for each deck, whatever the threads or ranks. Throws InputError.
std::vector<DeckResults> play_matchups(const cardsim::CardPool& cards, const Matchups& matchups);

}  // namespace evocard::cardplay
