// Positions, moves and records as text, and what a replay catches.
#include "cardsim/json.hpp"
#include "cardsim/scenario.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/record.hpp"

namespace evocard::cardsim::testing {

namespace {

using evocard::testing::contents;
using evocard::testing::Scratch;
using evocard::testing::source_file;

std::string stored_line() { return contents(source_file("tests/cardsim/data/record-v1.jsonl")); }

int games_in(const std::string& path) {
  int games = 0;
  read_records(path, [&](const Record&) { return ++games > 0; });
  return games;
}

std::string with(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

Game through_text(const Scenario& scenario) {
  return game_from(parse_position(position_text(position_of(scenario.game()))),
                   CardPool::built_in());
}

Position after(Game game, std::string_view move) {
  Chance chance(1);
  const std::optional<Move> parsed = parse_move(game, move);
  REQUIRE(parsed);
  game.play(parsed.value_or(Move::end()), chance);
  return position_of(game);
}

}  // namespace

TEST_CASE("a record of version 1 still replays") {
  const Record record = parse_record(stored_line());
  CHECK(record.agents[0] == "random");
  CHECK(record.winner == second);
  const Replay result = replay(record, CardPool::built_in());
  CHECK_FALSE(result.mismatch);
  CHECK(result.steps == std::ssize(record.steps));
}

TEST_CASE("a record that was tampered with is caught at the step and the field") {
  using Tamper = void (*)(Record&);
  const auto [field, step, tamper] = GENERATE(table<std::string, int, Tamper>({
      {"players[1].health", 0, [](Record& r) { r.start.players[1].hero.health = 31; }},
      {"start.players[1].attack", 0, [](Record& r) { r.start.players[1].hero.attack = 3; }},
      {"start", 0, [](Record& r) { r.start.players[0].deck[0] = "NO_SUCH_CARD"; }},
      {"legal", 1, [](Record& r) { r.steps[1].legal.emplace_back("attack fh >eh"); }},
      {"legal", 1, [](Record& r) { r.steps[1].legal.pop_back(); }},
      {"move", 1, [](Record& r) { r.steps[1].move = "play 9"; }},
      {"players[0].armor", 2, [](Record& r) { r.steps[2].after.players[0].armor = 1; }},
      {"players[1].hand[0].cost", 2, [](Record& r) { ++r.steps[2].after.players[1].hand[0].cost; }},
      {"players[0].deck[0]", 1, [](Record& r) { r.steps[1].after.players[0].deck[0] = "EX1_572"; }},
      {"winner", 2, [](Record& r) { r.steps.resize(3); }},
  }));
  Record record = parse_record(stored_line());
  tamper(record);
  const Mismatch found = replay(record, CardPool::built_in()).mismatch.value_or(Mismatch());
  CHECK(found.field == field);
  CHECK(found.step == step);
}

TEST_CASE("a replay catches the wrong winner") {
  Record record = parse_record(stored_line());
  record.winner = first;
  CHECK(replay(record, CardPool::built_in()).mismatch.value_or(Mismatch()).field == "winner");
}

TEST_CASE("a replay steers chance to any outcome that the rules allow, and to no other") {
  const Deck deck{"", HeroClass::mage, cards_named("10 Tome of Intellect")};
  Chance chance(1);
  Game game(CardPool::built_in(), deck, deck, chance, {.mulligan = false});
  Record record;
  play_and_record(game, Move::play(0), chance, record);
  Position::HandCard& made = record.steps[0].after.players[first].hand.back();
  made = {"EX1_279", 10, {}, {}, {}};  // Pyroblast.
  CHECK_FALSE(replay(record, game.cards()).mismatch);
  made = {"CS1_113", 10, {}, {}, {}};  // Mind Control is no Mage spell.
  CHECK(replay(record, game.cards()).mismatch);
}

TEST_CASE("a record may start in mid-game, and is checked as closely") {
  Record record = parse_record(stored_line());
  const std::ptrdiff_t skipped = std::ssize(record.steps) / 2;
  record.start = record.steps[skipped - 1].after;
  record.steps.erase(record.steps.begin(), record.steps.begin() + skipped);
  CHECK(replay(record, CardPool::built_in()).steps == std::ssize(record.steps));
  ++record.steps[1].after.players[first].armor;
  CHECK(replay(record, CardPool::built_in()).steps == 1);
}

TEST_CASE("our own records replay, whatever the cards leave to chance or do before turn 1") {
  const std::string abilities = GENERATE(
      "start_of_game: add_to_hand(random spell); grant(you) { when you end_turn: armor(1) }",
      "start_of_game: summon(random minion); shuffle_in(random card, 2)",
      "start_of_game: damage(opponent, 30)",
      "battlecry: summon(random minion, 6); transform(minions, random minion)",
      "battlecry: shuffle_in(random card, 20); enemy draw(40); heal(opponent, 9999)");
  CAPTURE(abilities);
  const auto cards = pool_with("minion \"Dice\", cost 1, 1/1\n" + abilities);
  const Deck deck{"", HeroClass::mage, cards_named("4 Dice, 4 Wisp, 4 Arcane Missiles", *cards)};
  for (Seed seed = 0; seed < 3; ++seed) {
    Chance chance(seed);
    Random random(seed);
    Record record;
    Game game = deal_and_record(*cards, deck, deck, chance, {}, record);
    MoveList moves;
    for (game.legal_moves(moves); !moves.empty(); game.legal_moves(moves))
      play_and_record(game, random_move(game, moves, random), chance, record);
    const Replay result = replay(parse_record(record_line(record)), *cards);
    CHECK_THAT(result.mismatch.value_or(Mismatch()).field, Catch::Matchers::Equals(""));
    CHECK(result.steps == std::ssize(record.steps));
  }
}

TEST_CASE("a record without notes on chance is searched, even for a board of random minions") {
  const auto cards = pool_with("spell \"Crowd\", cost 0\n cast: summon(random minion, 7)");
  Game game = Scenario({.hand = "Crowd"}, {}, *cards).game();
  Chance chance(5);
  Record record;
  play_and_record(game, Move::play(0), chance, record);
  record.steps[0].chance = GENERATE(std::vector<int>{}, std::vector{1, 99999});
  CHECK_FALSE(replay(record, *cards).mismatch);
}

TEST_CASE("a file of records may have CRLF, blank lines, a byte-order mark, or be gzipped") {
  const Scratch scratch;
  const std::string line = with(stored_line(), "\n", "");
  const std::string path = scratch.file("games.jsonl", "\uFEFF" + line + "\r\n\r\n" + line);
  CHECK(games_in(path) == 2);
  const std::string packed = evocard::testing::run_process({"gzip", "-c", path}).out;
  CHECK(games_in(scratch.file("games.gz", packed)) == 2);
  CHECK_THROWS_WITH(games_in(scratch.file("cut.gz", packed.substr(0, packed.size() / 2))),
                    mentions("cut.gz:"));
}

TEST_CASE("a damaged file of records is refused with its name, line and cause") {
  const std::string line = stored_line();
  const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
      {"", "bad: holds no game"},
      {line + line.substr(0, 500), "bad:2: not JSON"},
      {"[]", "bad:1: at the top: expected an object"},
      {std::string(100'000, '['), "nested more than 32 deep"},
      {std::string(max_record_bytes + 100'000, 'x'), "longer than the limit"},
      {with(line, "\"version\":1", "\"version\":2"), "a later release"},
      {with(line, "\"health\":30", "\"health\":\"full\""), "start.players[0].health: expected"},
      {with(line, "\"move\":", "\"moved\":"), "steps[0].move: missing"},
  }));
  const Scratch scratch;
  CHECK_THROWS_WITH(games_in(scratch.file("bad", text)), mentions(cause));
}

TEST_CASE("a move is read in any letter case and spacing, and only if it is legal") {
  Scenario scenario({.hand = "Keeper of the Grove"});
  scenario.play("Wisp");
  const Game& game = scenario.game();
  const Move move = parse_move(game, " PLAY 0@0  #1 > F0\r").value_or(Move::end());
  CHECK(move_text(game, move) == "play 0 @0 #1 >f0");
  for (const char* text : {"", "play 0", "play 0 @2 #1 >f0", "play 0 #1 >eh", "end @0", "keep"})
    CHECK_FALSE(parse_move(game, text));
}

TEST_CASE("a move in words keeps a secret from the other player") {
  const Scenario scenario({.hand = "Snipe"});
  CHECK(move_in_words(scenario.game(), Move::play(0)) == "Play Snipe");
  CHECK(move_in_words(scenario.game(), Move::play(0), second) == "Play a Secret");
}

TEST_CASE("in a game made of a position, auras are auras and buffs are buffs") {
  Scenario scenario({.hand = "Fireball"});
  scenario.play("Wisp; Blessing of Might >f0; Stormwind Champion");
  const Position position = after(through_text(scenario), "play 0 >f1");
  CHECK(position.players[first].board.at(0).attack == 4);
  CHECK(position.players[first].board.at(0).health == 1);
}

TEST_CASE("the position in docs/formats.md can be played from") {
  const std::string page = contents(source_file("docs/formats.md"));
  const std::size_t start = page.find("{\"turn\"");
  const Position position = parse_position(page.substr(start, page.find("```", start) - start));
  const Game game = game_from(position, CardPool::built_in());
  CHECK(after(game, "play 0 >e0").players[second].board.empty());
}

TEST_CASE("a position keeps a potion's ingredients") {
  Scenario scenario({.deck = "Hex"});
  scenario.play("Kazakus; pick Lesser Potion; pick Stonescale Oil; pick Goldthorn");
  CHECK(after(through_text(scenario), "play 0").players[first].armor == 4);
}

TEST_CASE("an offer in a position does what its cards suggest") {
  Scenario finley;
  finley.play("Wild Pyromancer; Sir Finley Mrrgglton");
  const Position::Player picked = after(through_text(finley), "pick 0").players[first];
  CHECK(picked.power == position_of(finley.game()).offer[0]);
  CHECK(picked.board.at(0).health == 2);

  Scenario slam({.hero_class = HeroClass::shaman, .deck = "Baku the Mooneater"});
  slam.play("power");
  CHECK(after(through_text(slam), "pick 1").players[first].board.size() == 1);
}

TEST_CASE("an unknown card in a position is refused by its field, or played by its stats") {
  Scenario scenario;
  scenario.play("War Golem");
  Position position = position_of(scenario.game());
  position.players[first].board[0].id = "NEW_001";
  CHECK_THROWS_WITH(game_from(position, CardPool::built_in()),
                    mentions("players[0].board") && mentions("NEW_001"));
  const Game game = game_from(position, CardPool::built_in(), UnknownCards::use_visible_stats);
  CHECK(position_of(game).players[first].board[0].attack == 7);
}

TEST_CASE("a position at the last turn that can be counted is a draw") {
  Position position = position_of(Scenario().game());
  position.turn = 255;
  CHECK(game_from(position, CardPool::built_in()).over());
}

}  // namespace evocard::cardsim::testing
