#include "evocard/cardsim/record.hpp"

#include "evocard/cardsim/notation.hpp"
#include "records/json_field.hpp"

namespace evocard::cardsim {
namespace {

using Json = nlohmann::ordered_json;

constexpr int record_version = 1;
constexpr std::size_t max_steps = 100'000;

Record::Step read_step(const detail::Field& field) {
  if (!field["legal"].there()) field["legal"].fail("a list of moves");
  return {field["legal"].texts(max_moves), field["move"].text(), read_position(field["after"])};
}

}  // namespace

void play_and_record(Game& game, Move move, Chance& chance, Record& record) {
  if (game.turn() == 0) return game.play(move, chance);
  if (record.steps.empty()) record.start = position_of(game);
  if (const int places = game.places(move); places > 0)
    move = move.placed_at(std::min(move.place(), places - 1));
  Record::Step& step = record.steps.emplace_back();
  step.legal = legal_move_texts(game);
  step.move = move_text(game, move);
  game.play(move, chance);
  step.after = position_of(game);
  record.winner = game.winner();
  record.cut = !game.over();
  record.turn_limit = game.state().turn_limit;
}

std::string record_line(const Record& record) {
  Json json{{"version", record_version}, {"decks", record.decks}};
  if (!record.agents[0].empty()) json["agents"] = record.agents;
  if (record.turn_limit != GameOptions().turn_limit) json["turn_limit"] = record.turn_limit;
  json["start"] = to_json(record.start);
  Json steps = Json::array();
  for (const Record::Step& step : record.steps) {
    Json& entry = steps.emplace_back();
    entry["legal"] = step.legal;
    entry["move"] = step.move;
    entry["after"] = to_json(step.after);
  }
  json["steps"] = std::move(steps);
  if (record.cut) {
    json["cut"] = true;
  } else {
    json["winner"] = record.winner ? Json(*record.winner) : Json();
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Record parse_record(std::string_view line) {
  const nlohmann::json json = parse_json(line);
  const detail::Field root(json);
  if (root["version"].number_or_zero(1, max_stat) > record_version) {
    throw InputError("a later release wrote this record; this one reads version {}",
                     record_version);
  }
  Record record;
  std::ranges::copy(root["decks"].texts(2), record.decks.begin());
  std::ranges::copy(root["agents"].texts(2), record.agents.begin());
  record.start = read_position(root["start"]);
  if (!root["steps"].there()) root["steps"].fail("a list of steps");
  record.steps = root["steps"].list(max_steps, read_step);
  record.cut = root["cut"].flag();
  if (root["turn_limit"].there()) record.turn_limit = root["turn_limit"].number(2, 255);
  if (root["winner"].there()) record.winner = root["winner"].number(0, 1);
  return record;
}

}  // namespace evocard::cardsim
