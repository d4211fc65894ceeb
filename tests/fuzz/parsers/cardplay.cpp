#include <tuple>

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/protocol.hpp"
#include "evocard/agents/scorer.hpp"
#include "evocard/agents/value_network.hpp"
#include "evocard/cardplay/advice.hpp"
#include "evocard/cardplay/tournament_state.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/cardsim/snapshot.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/decks/collection.hpp"
#include "evocard/decks/parsed_deck.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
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
  const decks::ParsedDeck reading = decks::read_deck(text, "deck", pool());
  const std::string exported = decks::export_text(reading, pool());
  const Deck deck = reading.playable();
  require(decks::read_deck(exported, "export", pool()).playable().cards == deck.cards,
          "an export reads back");
}

Texts deck_samples() {
  Texts texts = files_in("decks/lists");
  const decks::ParsedDeck reading = decks::read_source("random:1", pool());
  texts.push_back(decks::export_text(reading, pool()));
  texts.push_back(reading.code(pool()).value_or(""));
  texts.push_back("Mine\nWisp (x2)\n4 Hex x1\nFierball\nSideboard:\n2 Dr. Boom\n" + texts.back());
  return texts;
}

void use_collection(std::string_view text) {
  for (const auto& [card, copies] : decks::read_collection(text, "collection", pool()).copies)
    require(pool()[card].collectible && copies >= 0, "a collection has collectible cards");
}

Texts collection_samples() {
  Texts texts = files_in("decks/lists");
  texts.emplace_back("Cost,Name,Normal,Golden\n0,Wisp,3,1\n4,Hex,0,0\n4,Fireball,2,0\n");
  return texts;
}

/// Plays games with the cards that the text names.
void use_cards(std::string_view text) {
  // Most inputs fail here, without the cost of a whole pool.
  const std::vector<language::Definition> definitions = language::parse_cards(text);
  const CardPool cards(std::vector{CardFile{"cards", std::string(text)}});
  std::vector<CardId> named;
  for (const language::Definition& definition : definitions) {
    const std::optional<CardId> card = cards.find_name(definition.label);
    if (!card) continue;
    std::ignore = cards.description(*card);
    if (is_playable(cards[*card].type)) named.push_back(*card);
  }
  for (int seed = 0; seed < 2 && !named.empty(); ++seed) {
    Random random(text_hash(text) + seed);
    Chance chance(random());
    Deck deck{"", static_cast<HeroClass>(1 + random.below(9)), {}};
    while (deck.cards.size() < decks::deck_size) deck.cards.push_back(random.pick(named));
    position_of(play_on(Game(cards, deck, deck, chance), 100, random()));
  }
}

/// A few cards each, since a change to a whole set nearly always breaks it, and is slow to try.
Texts card_samples() {
  constexpr int cards_in_a_sample = 3;
  Texts texts;
  for (const std::string& file : files_in("cardsim/cards")) {
    for (int cards = 0; const std::string_view line : split_lines(file)) {
      const bool starts_card =
          line.find(" \"") < line.find_first_of("(:#") && !line.starts_with(' ');
      if (starts_card && cards++ % cards_in_a_sample == 0) texts.emplace_back();
      if (cards > 0) texts.back().append(line) += '\n';
    }
  }
  // Some need a class, or a card that their set has elsewhere.
  std::erase_if(texts, [](const std::string& text) {
    try {
      return CardPool(std::vector{CardFile{"cards", text}}).cards().empty();
    } catch (const InputError&) {
      return true;
    }
  });
  return texts;
}

void use_position(std::string_view text) {
  cardplay::play::parse_advice_request(text, pool());
  if (text.find("power") == std::string_view::npos) return;  // Only a typed position may lack it.
  const Position position = position_from_json(parse_json(text));
  const Game game = game_from(position, pool(), UnknownCards::use_visible_stats);
  for (const std::string& move : legal_move_texts(game))
    require(parse_move(game, move).has_value(), "a listed move is legal");
  position_of(view_from(position, pool(), UnknownCards::use_visible_stats));
  for (const Seed seed : {1, 2}) position_of(play_on(game, 30, seed));
}

Texts position_samples() {
  Texts texts{R"({"turn": 9, "active": 0, "players": [
    {"class": "mage", "health": 9, "mana": 5, "crystals": 5, "hand": ["Fireball"], "board": ["Wisp"]},
    {"class": "hunter", "health": 7, "crystals": 4, "weapon": "Eaglehorn Bow", "secrets": ["?"]}]})"};
  for (const Game& game : sample_games()) {
    if (!game.over()) texts.push_back(to_json(position_of(game)).dump());
  }
  return texts;
}

void use_record(std::string_view line) { replay(parse_record(line), pool()); }

Texts record_samples() {
  Record record;
  sample_game(3, 6, &record);
  return {record_line(record)};
}

void use_move(std::string_view text) {
  for (const Game& game : sample_games()) {
    try {
      require(game.is_legal(checked_move(game, text)), "a checked move is legal");
    } catch (const IllegalMove&) {
      require(!parse_move(game, text), "only an illegal move is refused");
    }
  }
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

/// The checksum is made right, since it would stop nearly every change.
void use_tournament(std::string_view text) {
  nlohmann::json file = parse_json(text);
  if (file.contains("state")) {
    const std::string state = file["state"].dump();
    boost::crc_32_type crc;
    crc.process_bytes(state.data(), state.size());
    file["crc32"] = crc.checksum();
  }
  cardplay::encode_tournament_state(cardplay::decode_tournament_state(file.dump()));
}

/// Mends the checksum first, or nearly every change would stop there.
void use_snapshot(std::string_view text) {
  nlohmann::json document = parse_json(text);
  if (document.is_object() && document.erase("checksum") > 0) {
    const std::string body = document.dump();
    boost::crc_32_type crc;
    crc.process_bytes(body.data(), body.size());
    document["checksum"] = fmt::format("{:08x}", crc.checksum());
  }
  const Game game = restore(document.dump());
  require(restore(snapshot(game)) == game, "a snapshot reads back");
  position_of(play_on(game, 30, 1));
}

Texts snapshot_samples() {
  Texts texts = files_in("tests/cardsim/data", "snapshot");
  for (const Game& game : sample_games()) texts.push_back(snapshot(game));
  return texts;
}

void use_agent(std::string_view name) {
  const std::string shown = agents::shareable_name(name);
  require(shown == name || shown.find("***") != std::string::npos, "only secrets are left out");
  // A policy may be any file of this machine, and has a fuzzer of its own.
  const std::string lowered = lower_case(name);
  if (lowered.find("policy") == std::string::npos && lowered.find("value") == std::string::npos)
    agents::parse_agent(name, pool());
}

Texts agent_samples() {
  return {"mcts:ms=10,threads=2,reuse=off,share=0.5", "lookahead-2020",
          R"(exec:cd bots && KEY='a b' python3 "my bot.py" --token=x\ y 2>>log)"};
}

/// A saved policy, or else a formula that may use two features.
void use_card_policy(std::string_view text) {
  const agents::Policy policy = [&] {
    if (text.starts_with('{')) return agents::parse_policy(text);
    const auto language = std::make_shared<const agents::Language>(
        std::vector<agents::Definition>{{"big", "attack > 4"}, {"own", std::string(text)}});
    return agents::Policy{language->parse("own"), language};
  }();
  const agents::Policy again = agents::parse_policy(to_json(policy));
  require(again.formula() == policy.formula(), "a policy reads back");
  agents::Scorer scorer(policy, pool());
  for (const Game& game : sample_games())
    require(!std::isnan(scorer.score(game, 0)), "a score is a number");
}

Texts card_policy_samples() {
  Texts texts = files_in("tests/agents/data", "policy");
  texts.emplace_back(
      R"x(count(hand, big || is("Wisp")) / highest(my_board, worth * sum(hand, cost)))x");
  return texts;
}

void use_value_network(std::string_view text) {
  const agents::ValueNetwork network = agents::parse_value_network(text, pool());
  const float chance = network.win_chance(sample_games().back(), 0);
  require(chance >= 0 && chance <= 1, "a chance is from 0 to 1");
}

Texts value_network_samples() {
  agents::ValueNetwork network(pool());
  for (std::size_t at = 0; at < network.weights.size(); at += 20'011) network.weights[at] = 1.5F;
  return {to_json(network, pool(), {{"games", "1"}})};
}

}  // namespace

Parsers cardplay_parsers() {
  return {{"deck", {use_deck, deck_samples}},
          {"collection", {use_collection, collection_samples}},
          {"cards", {use_cards, card_samples}},
          {"position", {use_position, position_samples}},
          {"record", {use_record, record_samples}},
          {"snapshot", {use_snapshot, snapshot_samples}},
          {"value", {use_value_network, value_network_samples}},
          {"move", {use_move, move_samples}},
          {"agent", {use_agent, agent_samples}},
          {"card_policy", {use_card_policy, card_policy_samples}},
          {"request", {use_request, request_samples}},
          {"tournament", {use_tournament, [] {
                            return files_in("tests/experiments/cardplay/data", "tournament");
                          }}}};
}

}  // namespace evocard::fuzz
