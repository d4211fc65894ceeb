#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "evocard/agents/agent.hpp"

namespace evocard::cardplay::play {

/// A position that awaits a move.
struct AdviceRequest {
  cardsim::View view;
  std::vector<cardsim::Move> allowed;  ///< Never empty; without places.
  std::vector<std::string> warnings;   ///< About how the position was read.
};

/// Reads a typed position, or a request of the agent protocol, whose `legal` narrows the moves.
/// Throws InputError with the field and the cause, also for a game that is over.
AdviceRequest parse_advice_request(std::string_view text, const cardsim::CardPool& cards);

/// The agent's advice, kept to the allowed moves. The move is always the first candidate, and the
/// line is never empty.
agents::Advice advise(const AdviceRequest& request, agents::Agent& agent, Seed seed);

/// Of the game in which the advice was given.
std::string advice_text(const cardsim::Game& game, const agents::Advice& advice);
nlohmann::ordered_json advice_json(const cardsim::Game& game, const agents::Advice& advice);

}  // namespace evocard::cardplay::play
