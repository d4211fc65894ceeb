#include <tuple>

#include <nlohmann/json.hpp>

#include "evocard/agents/detail/protocol.hpp"
#include "evocard/cardplay/detail/tournament_state.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/decks/detail/reading.hpp"
#include "fuzz/parsers.hpp"
#include "language/syntax.hpp"

namespace evocard::fuzz {
namespace {

using namespace cardsim;

const CardPool& pool() { return CardPool::built_in(); }

Game play_on(Game game, int steps, Seed seed, Record* record = nullptr) {
  Chance chance(seed);
  Random random(seed);
  for (MoveList moves; steps > 0 && !game.over(); --steps) {
    game.legal_moves(moves);
    require(!moves.empty(), "a game that goes on has a move");
    const Move move = random_move(game, moves, random);
    record != nullptr ? play_and_record(game, move, chance, *record) : game.play(move, chance);
  }
  return game;
}

Game sample_game(int number, int steps, Record* record = nullptr) {
  Chance chance(number);
  const Game dealt(pool(), decks::random_deck(number, pool()),
                   decks::random_deck(number + 1, pool()), chance);
  return play_on(dealt, steps, number, record);
}

const std::vector<Game>& sample_games() {
  static const std::vector games{sample_game(0, 0),  sample_game(1, 30), sample_game(2, 40),
                                 sample_game(4, 50), sample_game(6, 60), sample_game(8, 70)};
  return games;
}

void use_deck(std::string_view text) {
  const decks::Reading reading = decks::read_deck(text, "deck", pool());
  const std::string exported = decks::export_text(reading, pool());
  const Deck deck = reading.playable();
  require(decks::read_deck(exported, "export", pool()).playable().cards == deck.cards,
          "an export reads back");
}

Texts deck_samples() {
  Texts texts = files_in("decks/lists");
  const decks::Reading reading = decks::read_source("random:1", pool());
  texts.push_back(decks::export_text(reading, pool()));
  texts.push_back(reading.code(pool()).value_or(""));
  texts.push_back("Mine\nWisp (x2)\n4 Hex x1\nFierball\nSideboard:\n2 Dr. Boom\n" + texts.back());
  return texts;
}

/// Plays games with the cards that the text names.
void use_cards(std::string_view text) {
  language::parse_cards(text);  // Most inputs fail here, without the cost of a whole pool.
  const CardPool cards(std::vector{CardFile{"cards", std::string(text)}});
  std::vector<CardId> named;
  for (const Card& card : cards.cards()) {
    if (text.find('"' + card.name + '"') == std::string_view::npos) continue;
    std::ignore = cards.description(card.index);
    if (card.type <= CardType::weapon) named.push_back(card.index);
  }
  for (int seed = 0; seed < 9 && !named.empty(); ++seed) {
    Random random(seed);
    Chance chance(seed);
    Deck deck{"", static_cast<HeroClass>(1 + seed), {}};
    while (deck.cards.size() < decks::deck_size) deck.cards.push_back(random.pick(named));
    position_of(play_on(Game(cards, deck, deck, chance), 200, seed));
  }
}

void use_position(std::string_view text) {
  const Position position = position_from_json(parse_json(text));
  const Game game = game_from(position, pool(), UnknownCards::use_visible_stats);
  for (const std::string& move : legal_move_texts(game))
    require(parse_move(game, move).has_value(), "a listed move is legal");
  position_of(view_from(position, pool(), UnknownCards::use_visible_stats));
  for (const Seed seed : {1, 2}) position_of(play_on(game, 30, seed));
}

Texts position_samples() {
  Texts texts;
  for (const Game& game : sample_games()) texts.push_back(to_json(position_of(game)).dump());
  return texts;
}

void use_record(std::string_view line) { replay(parse_record(line), pool()); }

Texts record_samples() {
  Record record;
  sample_game(3, 6, &record);
  return {record_line(record)};
}

void use_move(std::string_view text) {
  for (Game game : sample_games()) {
    const std::optional<Move> move = parse_move(game, text);
    if (!move) continue;
    require(parse_move(game, move_text(game, *move)) == move, "a move's text reads back");
    move_in_words(game, *move);
    Chance chance(1);
    game.play(*move, chance);
  }
}

Texts move_samples() {
  Texts texts{"play 3 @2 #1 >e0", "pick 1"};
  for (const Game& game : sample_games())
    std::ranges::copy(legal_move_texts(game), std::back_inserter(texts));
  return texts;
}

void use_request(std::string_view line) {
  static const agents::AgentMaker maker = agents::parse_agent("mcts:iterations=4", pool());
  const std::string move = agents::Responder(maker, pool(), 1).answer(agents::parse_request(line));
  require(!move.empty(), "a request gets a move");
}

Texts request_samples() {
  Texts texts;
  for (const Game& game : sample_games()) {
    if (!game.over()) texts.push_back(agents::request_line(View(game, game.active())));
  }
  return texts;
}

void use_tournament(std::string_view text) {
  cardplay::encode_tournament_state(cardplay::decode_tournament_state(text));
}

}  // namespace

Parsers cardplay_parsers() {
  return {{"deck", {use_deck, deck_samples}},
          {"cards", {use_cards, [] { return files_in("cardsim/cards"); }}},
          {"position", {use_position, position_samples}},
          {"record", {use_record, record_samples}},
          {"move", {use_move, move_samples}},
          {"request", {use_request, request_samples}},
          {"tournament", {use_tournament, [] {
                            return files_in("tests/experiments/cardplay/data", "tournament");
                          }}}};
}

}  // namespace evocard::fuzz
