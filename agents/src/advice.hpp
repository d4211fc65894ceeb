#pragma once

#include "evocard/agents/agent.hpp"
#include "evocard/agents/lethal_solver.hpp"

namespace evocard::agents {

/// Orders the candidates, keeps only the best place of each minion, and starts the line with the
/// chosen move.
Advice advice_from(const cardsim::View& view, cardsim::Move chosen,
                   std::vector<Candidate> candidates);

/// The same for the move that the solver has just given, which scores 1 whatever a search made of
/// it.
Advice advice_to_kill(const cardsim::View& view, LethalSolver& solver, cardsim::Move chosen,
                      std::vector<Candidate> candidates);

/// Plays the advised move in a sampled game and adds the moves that follow to the line. It stops
/// where the turn ends or a card is drawn, since what comes after that is a guess.
void extend_line(Advice& advice, cardsim::GameState& game, cardsim::Chance& chance,
                 const std::function<cardsim::Move(const cardsim::GameState&)>& next_move);

}  // namespace evocard::agents
