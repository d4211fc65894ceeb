#include "evocard/cardplay/advice.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evocard/agents/lethal_solver.hpp"
#include "evocard/agents/protocol.hpp"
#include "evocard/agents/scorer.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/typed_position.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text_table.hpp"

namespace evocard::cardplay::play {

using namespace cardsim;

namespace {

std::vector<Move> listed_moves(const Game& game, const std::vector<std::string>& legal) {
  std::vector<Move> moves;
  for (const std::string& text : legal) {
    if (const auto move = parse_move(game, text)) moves.push_back(move->placed_at(Move::far_right));
  }
  if (moves.empty()) throw InputError("legal: it lists no move that this position allows");
  return moves;
}

/// A minion at the far right goes without its place, as in a list of legal moves.
std::string shortest_text(const Game& game, Move move) {
  const bool is_last = move.place() + 1 >= game.places(move);
  return move_text(game, is_last ? move.placed_at(Move::far_right) : move);
}

std::string score_text(std::optional<double> score) {
  if (!score) return "-";
  if (std::abs(*score) >= agents::Scorer::decisive) return *score > 0 ? "wins" : "loses";
  return fmt::format("{:.5g}", *score);
}

bool is_allowed(const AdviceRequest& request, Move move) {
  return std::ranges::count(request.allowed, move.placed_at(Move::far_right)) > 0;
}

/// Whoever asks should hear of a sure kill, even from an agent that does not look for one.
std::vector<std::string> allowed_kill(const AdviceRequest& request) {
  const agents::DeckPrior prior(request.view.visible().cards());
  agents::LethalSolver solver(prior);
  const std::optional<Move> move = solver.solve(request.view, {});
  if (!move || !solver.is_sure() || !is_allowed(request, *move)) return {};
  return solver.line();
}

std::string numbered_lines(std::string_view heading, const std::vector<std::string>& lines) {
  std::string text = fmt::format("\n{}:\n", heading);
  for (int number = 0; const std::string& words : lines)
    text += fmt::format("{:>4}. {}\n", ++number, words);
  return text;
}

}  // namespace

AdviceRequest parse_advice_request(std::string_view text, const CardPool& cards) {
  const nlohmann::json json = parse_json(text);
  const bool is_request = json.contains("position") && json.contains("legal");
  TypedPosition typed =
      read_typed_position(json.contains("position") ? json.at("position") : json, cards,
                          is_request ? MisspeltKeys::warn : MisspeltKeys::refuse);
  AdviceRequest request{view_from(typed.position, cards), {}, std::move(typed.warnings)};
  const Game& game = request.view.visible();
  if (game.over()) {
    const std::optional<Side> winner = game.winner();
    throw InputError("the game is over ({}), so there is no move to advise",
                     winner ? fmt::format("player {} has won", *winner) : "a draw");
  }
  MoveList legal;
  game.legal_moves(legal);
  request.allowed = is_request ? listed_moves(game, agents::read_listed_moves(json.at("legal")))
                               : std::vector<Move>(legal.begin(), legal.end());
  return request;
}

agents::Advice advise(const AdviceRequest& request, agents::Agent& agent, Seed seed) {
  Random random(seed);
  agents::Advice advice{};
  try {
    advice = agent.advise(request.view, random);
  } catch (const agents::Forfeit& failure) {
    throw InputError("the agent gave no move: {}", failure.what());
  }
  auto& candidates = advice.candidates;
  if (candidates.empty()) candidates.push_back({advice.move, std::nullopt});
  std::erase_if(candidates, [&](const agents::Candidate& candidate) {
    return !is_allowed(request, candidate.move);
  });
  if (candidates.empty()) candidates.push_back({request.allowed.front(), std::nullopt});
  if (advice.line.empty() || candidates.front().move != advice.move) {
    advice.move = candidates.front().move;
    advice.line = {move_in_words(request.view.visible(), advice.move)};
    advice.sure_kill.clear();
  }
  if (advice.sure_kill.empty()) advice.sure_kill = allowed_kill(request);
  return advice;
}

std::string advice_text(const Game& game, const agents::Advice& advice) {
  std::string text = fmt::format("Advice: {} ({})\n", move_in_words(game, advice.move),
                                 shortest_text(game, advice.move));
  if (advice.candidates.size() > 1) {
    using enum TextTable::Align;
    TextTable table({right, right, left, left}, "  ");
    table.row({"Score", "Visits", "Move", "In words"});
    for (const auto& [move, score, visits] : advice.candidates) {
      table.row({score_text(score), visits > 0 ? std::to_string(visits) : "-",
                 shortest_text(game, move), move_in_words(game, move)});
    }
    text += '\n' + table.text();
  }
  if (advice.line.size() > 1 && advice.line != advice.sure_kill)
    text += numbered_lines("The expected line", advice.line);
  if (!advice.sure_kill.empty()) text += numbered_lines("A sure kill", advice.sure_kill);
  return text;
}

nlohmann::ordered_json advice_json(const Game& game, const agents::Advice& advice) {
  using Json = nlohmann::ordered_json;
  Json candidates = Json::array();
  for (const auto& [move, score, visits] : advice.candidates) {
    candidates.push_back({{"move", shortest_text(game, move)},
                          {"words", move_in_words(game, move)},
                          {"score", score ? Json(*score) : Json()},
                          {"visits", visits}});
  }
  return {{"move", shortest_text(game, advice.move)},
          {"words", move_in_words(game, advice.move)},
          {"candidates", candidates},
          {"line", advice.line},
          {"sure_kill", advice.sure_kill.empty() ? Json() : Json(advice.sure_kill)}};
}

}  // namespace evocard::cardplay::play
