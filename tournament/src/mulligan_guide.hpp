#pragma once

#include <functional>
#include <span>

#include "evocard/cardplay/matchups.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::cardplay {

struct Pilots {
  agents::AgentMaker deck;
  agents::AgentMaker opponents;
};

/// Plays the matchups' mulligan games, and fills in what each of the deck's cards gains by being
/// kept. Forfeited games are left out. `progress` is told the opening hands that are done.
void measure_mulligans(const cardsim::CardPool& cards, const Matchups& matchups,
                       const Pilots& pilots, const cardsim::Deck& deck, const Executor& executor,
                       const std::function<void(long)>& progress, std::span<CardResults> results);

}  // namespace evocard::cardplay
