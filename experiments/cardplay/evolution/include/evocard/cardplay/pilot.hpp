#pragma once

#include "evocard/cardplay/matchups.hpp"

namespace evocard::cardplay {

/// The matchups' policy, or else the champion, with its worths and class weights fitted in so many
/// games of the decks on trial against their opponents. Both sides learn alike, and on other deals
/// than those of the matchups. The result does not depend on threads or ranks.
agents::Policy fit_pilot(const cardsim::CardPool& cards, const Matchups& matchups, long games);

/// Enough for so many decks on trial.
int usual_pilot_games(std::size_t decks);

}  // namespace evocard::cardplay
