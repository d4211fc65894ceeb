#include "evocard/agents/protocol.hpp"

#include <nlohmann/json.hpp>

#include "evocard/cardsim/notation.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {

std::string request_line(const cardsim::View& view) {
  nlohmann::ordered_json request;
  request["position"] = to_json(position_of(view));
  request["legal"] = legal_move_texts(view.visible());
  return request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<std::string> read_listed_moves(const nlohmann::json& legal) {
  std::vector<std::string> moves;
  if (!legal.is_array() || legal.empty() || legal.size() > max_listed_moves)
    throw InputError("legal: expected a list of 1 to {} moves", max_listed_moves);
  for (const nlohmann::json& entry : legal) {
    std::string move = entry.is_string() ? entry.get<std::string>() : "";
    if (trim(move).empty() || move.size() > max_move_bytes ||
        std::ranges::any_of(move, [](unsigned char c) { return c < ' '; })) {
      throw InputError("legal[{}]: expected a move, as one line of at most {} bytes", moves.size(),
                       max_move_bytes);
    }
    moves.push_back(std::move(move));
  }
  return moves;
}

Request parse_request(std::string_view line) {
  nlohmann::json json = cardsim::parse_json(line);
  if (!json.is_object() || !json.contains("position") || !json.contains("legal"))
    throw InputError(R"(expected an object with "position" and "legal")");
  Request request;
  try {
    request.position = cardsim::position_from_json(json["position"]);
  } catch (const InputError& error) {
    throw InputError("position: {}", error.what());
  }
  request.legal = read_listed_moves(json["legal"]);
  return request;
}

}  // namespace evocard::agents
