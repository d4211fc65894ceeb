#include "fuzz/parsers.hpp"

#include <filesystem>
#include <sstream>
#include <tuple>

#include <nlohmann/json.hpp>

#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/record.hpp"
#include "evocard/decks/built_in.hpp"
#include "evocard/decks/detail/reading.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/detail/files.hpp"
#include "language/syntax.hpp"
#include "loop/checkpoint.hpp"
#ifdef EVOCARD_WITH_MAZE
#include "evocard/maze/detail/reader.hpp"
#endif
#ifdef EVOCARD_WITH_CONNECT6
#include "evocard/connect6/detail/dialogue.hpp"
#endif

namespace evocard::fuzz {
namespace {

using namespace cardsim;
using Texts = std::vector<std::string>;

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// The files in a folder of the project.
Texts files_in(std::string_view folder) {
  Texts texts;
  const std::filesystem::path root(EVOCARD_SOURCE_DIR);
  for (const auto& file : std::filesystem::recursive_directory_iterator(root / folder)) {
    if (file.is_regular_file()) texts.push_back(read_bytes(file, mebibyte));
  }
  return texts;
}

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

const gp::PrimitiveSet& primitives() {
  static const gp::PrimitiveSet set({"x", "y"}, {gp::Op::add});
  return set;
}

void use_tree(const gp::Tree& tree) {
  require(gp::parse_formula(primitives(), gp::to_formula(primitives(), tree)) == tree,
          "a formula reads back");
  const std::array row{1.5F, -3e9F};
  require(gp::evaluate(primitives(), gp::simplify(primitives(), tree), row) ==
              gp::evaluate(primitives(), tree, row),
          "a simplified tree has the same value");
}

void use_formula(std::string_view text) { use_tree(gp::parse_formula(primitives(), text)); }

Texts formula_samples() {
  return {"0.5 * x - max(y, 2) / (x < -1e3) + x^2", "min(abs(-x), sqrt(y)) * (0 + y - y) / 1"};
}

void use_policy(std::string_view text) { use_tree(gp::parse_tree_json(primitives(), text).tree); }

Texts policy_samples() {
  const gp::Tree tree = gp::parse_formula(primitives(), formula_samples().front());
  return {gp::to_json(primitives(), {tree, {{"seed", "1"}}})};
}

/// The input is what lies under the checksum, which would stop nearly every change.
void use_checkpoint(std::string_view content) {
  gp::encode_checkpoint(gp::decode_checkpoint<gp::Tree>(gp::seal_checkpoint(content)));
}

Texts checkpoint_samples() {
  const auto file = std::filesystem::path(EVOCARD_SOURCE_DIR) / "tests/gp/data/checkpoint-v1.bin";
  return {std::string(gp::unseal_checkpoint(read_bytes(file, mebibyte)))};
}

#ifdef EVOCARD_WITH_MAZE
void use_maze(std::string_view text) {
  const maze::Maze read = maze::parse_maze(text, "maze");
  maze::shortest_distance(read);
  for (maze::Cell cell = 0; cell < read.cells(); ++cell) {
    const bool on_edge = read.x(cell) == 0 || read.x(cell) == read.width() - 1 ||
                         read.y(cell) == 0 || read.y(cell) == read.height() - 1;
    if (on_edge && !read.is_wall(cell) && cell != read.start() && cell != read.exit()) return;
  }
  require(maze::parse_maze(maze::draw(read), "drawing") == read, "a walled maze reads back");
}

Texts maze_samples() {
  return {"1,1,1\n5,0,8\n", "Title\r\n1 5 1\r\n1 0 8\r\n", maze::draw(maze::generate_maze(7, 1))};
}
#endif

#ifdef EVOCARD_WITH_CONNECT6
void use_protocol(std::string_view text) {
  connect6::Engine engine(connect6::hand_set_weights(), {}, {.nodes = 20}, {});
  std::istringstream input{std::string(text)};
  std::ostringstream output;
  connect6::speak_protocol(engine, input, output);
}

Texts protocol_samples() {
  return {"name\nnew black\nmove AASS\nnext\nprint\nquit\n",
          "new white\nblack JJ\nwhite KKLL\ndepth 2\nunvcf\nblack JIJH\nnext\nvcf\nhelp\n"};
}
#endif

}  // namespace

const std::map<std::string, Parser>& parsers() {
  static const std::map<std::string, Parser> all{
      {"deck", {use_deck, deck_samples}},
      {"cards", {use_cards, [] { return files_in("cardsim/cards"); }}},
      {"position", {use_position, position_samples}},
      {"record", {use_record, record_samples}},
      {"move", {use_move, move_samples}},
      {"formula", {use_formula, formula_samples}},
      {"policy", {use_policy, policy_samples}},
      {"checkpoint", {use_checkpoint, checkpoint_samples}},
#ifdef EVOCARD_WITH_MAZE
      {"maze", {use_maze, maze_samples}},
#endif
#ifdef EVOCARD_WITH_CONNECT6
      {"connect6", {use_protocol, protocol_samples}},
#endif
  };
  return all;
}

}  // namespace evocard::fuzz
