#include "evocard/cardsim/record.hpp"

#include <algorithm>
#include <limits>

#include "evocard/cardsim/notation.hpp"
#include "records/json_field.hpp"

namespace evocard::cardsim {
namespace {

using Json = nlohmann::ordered_json;

constexpr int record_version = 1;
constexpr std::size_t max_steps = 100'000;

/// Leaves each outcome to `source`, and adds it to `outcomes`.
class NotedChance final : private Steering {
 public:
  NotedChance(Chance& source, std::vector<int>& outcomes) : source_(source), outcomes_(outcomes) {}
  Chance& chance() { return chance_; }

 private:
  int choose(int count) override { return outcomes_.emplace_back(source_.below(count)); }

  Chance& source_;
  std::vector<int>& outcomes_;
  Chance chance_{static_cast<Steering&>(*this)};
};

void note_result(const Game& game, Record& record) {
  record.winner = game.winner();
  record.cut = !game.over();
  record.turn_limit = game.turn_limit();
}

std::vector<int> read_chance(const detail::Field& field) {
  return field.list(max_record_bytes, [](const detail::Field& outcome) {
    return outcome.number(0, std::numeric_limits<int>::max());
  });
}

Record::Deal read_deal(const detail::Field& field) {
  Record::Deal deal{
      {}, field["shuffled"].flag(), field["mulligans"].texts(2), read_chance(field["chance"])};
  std::ranges::move(
      field["cards"].list(2, [](const detail::Field& deck) { return deck.texts(max_deck); }),
      deal.cards.begin());
  return deal;
}

Record::Step read_step(const detail::Field& field) {
  if (!field["legal"].there()) field["legal"].fail("a list of moves");
  return {field["legal"].texts(max_moves), field["move"].text(), read_position(field["after"]),
          read_chance(field["chance"])};
}

}  // namespace

Game deal_and_record(const CardPool& cards, const Deck& first, const Deck& second, Chance& chance,
                     const GameOptions& options, Record& record) {
  Record::Deal& deal = record.deal.emplace(Record::Deal());
  deal.shuffled = options.shuffle;
  for (const Side side : {0, 1}) {
    for (const CardId card : (side == 0 ? first : second).cards)
      deal.cards[side].push_back(cards[card].id);
  }
  const Game game(cards, first, second, NotedChance(chance, deal.chance).chance(), options);
  record.start = position_of(game);
  note_result(game, record);
  return game;
}

void play_and_record(Game& game, Move move, Chance& chance, Record& record) {
  if (game.turn() == 0) {
    if (!record.deal) return game.play(move, chance);
    record.deal->mulligans.push_back(move_text(game, move));
    game.play(move, NotedChance(chance, record.deal->chance).chance());
    record.start = position_of(game);
    return note_result(game, record);
  }
  if (record.steps.empty()) record.start = position_of(game);
  if (const int places = game.places(move); places > 0)
    move = move.placed_at(std::min(move.place(), places - 1));
  Record::Step& step = record.steps.emplace_back();
  step.legal = legal_move_texts(game);
  step.move = move_text(game, move);
  game.play(move, NotedChance(chance, step.chance).chance());
  step.after = position_of(game);
  note_result(game, record);
}

std::string record_line(const Record& record) {
  Json json{{"version", record_version}, {"decks", record.decks}};
  if (!record.agents[0].empty()) json["agents"] = record.agents;
  if (record.turn_limit != GameOptions().turn_limit) json["turn_limit"] = record.turn_limit;
  if (const auto& deal = record.deal) {
    json["deal"] = {{"cards", Json::array({Json(deal->cards[0]), Json(deal->cards[1])})},
                    {"shuffled", deal->shuffled},
                    {"mulligans", deal->mulligans},
                    {"chance", deal->chance}};
  }
  json["start"] = to_json(record.start);
  Json steps = Json::array();
  for (const Record::Step& step : record.steps) {
    Json& entry = steps.emplace_back();
    entry["legal"] = step.legal;
    entry["move"] = step.move;
    if (!step.chance.empty()) entry["chance"] = step.chance;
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
  if (root["deal"].there()) record.deal = read_deal(root["deal"]);
  record.start = read_position(root["start"]);
  if (!root["steps"].there()) root["steps"].fail("a list of steps");
  record.steps = root["steps"].list(max_steps, read_step);
  record.cut = root["cut"].flag();
  if (root["turn_limit"].there()) record.turn_limit = root["turn_limit"].number(2, 255);
  if (root["winner"].there()) record.winner = root["winner"].number(0, 1);
  return record;
}

}  // namespace evocard::cardsim
