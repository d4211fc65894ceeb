#include <sstream>

#include "evocard/connect6/dialogue.hpp"
#include "evocard/connect6/openings.hpp"
#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

constexpr std::string_view connect6_files = "tests/experiments/connect6/data";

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

void use_weights(std::string_view text) {
  const connect6::Weights weights = connect6::parse_weights(text);
  connect6::parse_weights(connect6::to_json(weights));
  connect6::Search(weights, {.table_bits = 8})
      .run(connect6::varied_opening(1).board(), {.nodes = 20});
}

void use_book(std::string_view text) {
  const connect6::Book book = connect6::Book::parse(text);
  for (connect6::Game game : connect6::standard_openings()) {
    if (const auto move = book.find(game.board())) game.play(*move);
  }
}

}  // namespace

Parsers connect6_parsers() {
  return {{"connect6", {use_protocol, protocol_samples}},
          {"weights", {use_weights, [] { return files_in(connect6_files, "weights"); }}},
          {"book", {use_book, [] { return files_in(connect6_files, "book"); }}}};
}

}  // namespace evocard::fuzz
