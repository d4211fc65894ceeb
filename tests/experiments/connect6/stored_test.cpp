#include <set>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/connect6/book.hpp"
#include "evocard/connect6/openings.hpp"
#include "evocard/gp/tree_io.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

std::string stored_file(const std::string& name) {
  return testing::source_file("tests/experiments/connect6/data/" + name);
}

Hash hash_under_symmetry(const Board& board) { return std::ranges::min(board.hashes_of_images()); }

}  // namespace

TEST_CASE("Weights of version 1 load, and survive saving") {
  const Weights weights = load_weights(stored_file("weights_v1.json"));
  CHECK(weights.mover == std::array<double, 6>{1, 2, 3, 4, 5, 6});
  CHECK(weights.waiter == std::array<double, 10>{7, 8, 9, 10, 11, 12, 13, 14, 15, 16.5});
  CHECK(weights.tempo == -17);
  CHECK(gp::to_formula(tree_primitives(), weights.tree) ==
        "max(mover_open_two, 1) - waiter_open_one");
  CHECK(parse_weights(to_json(weights)) == weights);
  CHECK(to_json(tuned_weights()) ==
        testing::contents(testing::source_file("experiments/connect6/data/tuned.json")));
}

TEST_CASE("Wrong weights are refused with the cause") {
  const std::string good = testing::contents(stored_file("weights_v1.json"));
  const auto with = [&](const std::string& from, const std::string& to) {
    return parse_weights(std::string(good).replace(good.find(from), from.size(), to));
  };
  CHECK(with("16.5", "16").waiter.back() == 16);
  CHECK(with("\"version\": 1", "\"version\": 1.0") == parse_weights(good));
  CHECK_THROWS_WITH(with("\"version\": 1", "\"version\": 2"), mentions("version 2"));
  CHECK_THROWS_WITH(with("16.5", "1e9"), mentions("in 'waiter', 'open_five' is 1000000000"));
  CHECK_THROWS_WITH(with("16.5", "NaN"), mentions("broken or cut off in line 22"));
  CHECK_THROWS_WITH(with("16.5", "1e999"), mentions("too large"));
  CHECK_THROWS_WITH(with("mover", "mower"), mentions("'mover' is missing"));
  CHECK_THROWS_WITH(with("\"tree", "\"trees"), mentions("'tree' is missing"));
  CHECK_THROWS_WITH(with("version", "edition"), mentions("'version' is missing"));
  const std::string nested = std::string(100'000, '[') + std::string(100'000, ']');
  CHECK_THROWS_WITH(with("16.5", nested), mentions("not a number"));
  CHECK_THROWS_WITH(with("16.5", "\"a\""), mentions("'open_five' is missing or not a number"));
  CHECK_THROWS_WITH(with("tempo", "tmpo"), mentions("'tempo' is missing"));
  CHECK_THROWS_WITH(with("waiter_open_one", "water"), mentions("water"));
  for (std::size_t length = 0; length + 2 < good.size(); length += 7) {
    CHECK_THROWS_WITH(parse_weights(good.substr(0, length)), mentions("not a weights file"));
  }
  for (const char* foreign : {"[]", "{}", "3", "[1, 2]", "{\"format\": {}}"}) {
    CHECK_THROWS_WITH(parse_weights(foreign), mentions("not a weights file"));
  }
  CHECK_THROWS_WITH(parse_weights(std::string(100'000, '[')), mentions("not a weights file"));
}

TEST_CASE("A book pasted from a page, with non-breaking spaces, is read") {
  CHECK(Book::parse("connect6\u00A0book 1\nJJ\u00A0IHHJ\u00A0\n").find({}) == Move(centre));
}

TEST_CASE("There are 44 standard openings, all different under symmetry") {
  std::set<Hash> hashes;
  for (const Game& opening : standard_openings())
    hashes.insert(hash_under_symmetry(opening.board()));
  CHECK(standard_openings().size() == 44);
  CHECK(hashes.size() == 44);
}

TEST_CASE("The built-in book answers every reply in the central 5x5, in every orientation") {
  const Book book = Book::load("built-in");
  CHECK(book.find({}) == Move(centre));
  for (const Game& opening : standard_openings()) {
    std::set<Hash> outcomes;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      Game game(std::array{Move(centre), transformed(opening.moves()[1], symmetry)});
      while (const std::optional<Move> move = book.find(game.board())) game.play(*move);
      CHECK(game.moves().size() >= 4);
      outcomes.insert(hash_under_symmetry(game.board()));
    }
    CHECK(outcomes.size() == 1);
  }
  CHECK_FALSE(book.find(game_of("JJ AASS").board()));
}

TEST_CASE("A book of version 1 loads, and its first line has the say") {
  const Book book = Book::load(stored_file("book_v1.txt"));
  const Board opened = game_of("JJ").board();
  CHECK(hash_under_symmetry(opened.after(book.find(opened).value_or(Move()))) ==
        hash_under_symmetry(game_of("JJ IHHJ").board()));
  CHECK(book.find(game_of("JJ IHHJ").board()) == parse_move("KKLJ"));
  CHECK(book.find(game_of("JJ KHLJ").board()) == parse_move("IKHJ"));
}

TEST_CASE("A book is read as people type it, or refused with the line") {
  CHECK(Book::parse("\r\n Connect6  Book 1\r\n\r\njj\tihhj \r\n").positions() == 2);
  CHECK_THROWS_WITH(Book::parse("connect6 book 2\nJJ"), mentions("line 1: a book starts with"));
  CHECK_THROWS_WITH(Book::parse("connect6 book 1\n\nJJ JJKK"), mentions("line 3: JJ is taken"));
  CHECK_THROWS_WITH(Book::parse("connect6 book 1\n"), mentions("no games"));
}

TEST_CASE("A written book is the same at any number of threads") {
  const auto written = [](int threads) {
    return write_book(tuned_weights(), {.nodes = 100}, 1, Executor(threads), [] {});
  };
  const std::string text = written(1);
  CHECK(text == written(2));
  CHECK(Book::parse(text).positions() == 2 + 44);
}
