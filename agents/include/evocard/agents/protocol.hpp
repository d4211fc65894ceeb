#pragma once

#include <istream>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/agents/agent.hpp"
#include "evocard/cardsim/position.hpp"

// The protocol of docs/protocol.md: one line of JSON asks, and one line with a move answers.
namespace evocard::agents {

constexpr std::size_t max_request_bytes = cardsim::max_position_bytes;
constexpr std::size_t max_listed_moves = 1000;
constexpr std::size_t max_move_bytes = 256;

struct Request {
  cardsim::Position position;
  std::vector<std::string> legal;  ///< Never empty.
};

/// The request for the viewer's move, without a line ending.
std::string request_line(const cardsim::View& view);
/// Throws InputError with the field and the cause.
Request parse_request(std::string_view line);
/// The `legal` of a request. Throws InputError likewise.
std::vector<std::string> read_listed_moves(const nlohmann::json& legal);

/// Plays for an agent in another engine, whose cards and rules may differ from ours.
class Responder {
 public:
  Responder(AgentMaker maker, const cardsim::CardPool& cards, Seed seed);

  /// One of the listed moves, perhaps with a slot.
  std::string answer(const Request& request);
  /// Answers each line until the input ends. Throws InputError with the line and the cause.
  void serve(std::istream& requests, std::ostream& answers);

 private:
  AgentMaker maker_;
  cardsim::CardPool cards_;
  Random random_;
  std::unique_ptr<Agent> agent_;
  int last_turn_ = 0;
};

}  // namespace evocard::agents
