#include "evocard/connect6/dialogue.hpp"

#include <sstream>

#include "common/catch.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

Engine quick_engine() { return {tuned_weights(), {}, {.nodes = 300}, Algorithm::mtdf}; }

std::string protocol_reply(const std::string& commands) {
  Engine engine = quick_engine();
  std::istringstream input(commands);
  std::ostringstream output;
  speak_protocol(engine, input, output);
  return output.str();
}

std::string terminal_reply(Colour person, const std::string& typed) {
  Engine engine = quick_engine();
  std::istringstream input(typed);
  std::ostringstream output;
  play_with_person(engine, person, input, output);
  return output.str();
}

}  // namespace

TEST_CASE("The engine answers only the commands that have a reply") {
  CHECK(protocol_reply("name").starts_with("name evocard"));
  CHECK(protocol_reply("new black\n") == "move JJ\n");
  CHECK(protocol_reply("new xxx\nnext\n") == "move JJ\n");
  CHECK(protocol_reply("new white\nblack JJJJ\ndepth 3\nunvcf\nvcf\n\n").empty());
  CHECK(protocol_reply("quit\nname\n").empty());
  CHECK(protocol_reply("exit\nname\n").empty());
  CHECK(protocol_reply("help").find("\nmove ") == std::string::npos);
}

TEST_CASE("A move and a history with 'next' get the same answer, however they are typed") {
  const std::string reply = protocol_reply("new white\nmove JJ\n");
  CHECK(reply.size() == std::string("move ABCD\n").size());
  CHECK(protocol_reply("new xxx\nblack JJ\nnext\n") == reply);
  CHECK(protocol_reply("\xEF\xBB\xBFNEW White\r\n\r\n  Move\tjj jj \r\n") == reply);
}

TEST_CASE("'next' plays the colour that did not move last") {
  const std::string stones = "black AABA\nwhite ASBS\nblack CADA\nwhite CSDS\n";
  CHECK(protocol_reply(stones + "next\n") == "move EAFA\n");
  CHECK(protocol_reply(stones + "black JJ\nnext\n") == "move ESFS\n");
  CHECK_THAT(protocol_reply(stones + "next\nnext\n"), mentions("error: the game is over"));
  CHECK(protocol_reply(stones + "move EAFA\n") == "game over: black has won\n");
}

TEST_CASE("A bad command gets one error line and leaves the game as it was") {
  const std::string start = "black JJ\nwhite KKLL\n";
  const std::string expected = protocol_reply(start + "print\nnext\n");
  const std::string bad = GENERATE(as<std::string>(), "move AAJJ", "move AA", "move", "black AAKK",
                                   "white ZZ", "black AABBCC", "depth 0", "depth x", "next AA",
                                   "dance", std::string("\0\xFF", 2), std::string(5000, 'n'));
  const std::string reply = protocol_reply(start + bad + "\nprint\nnext\n");
  CHECK(reply.starts_with("error: "));
  CHECK(reply.substr(reply.find('\n') + 1) == expected);
}

TEST_CASE("A person's mistake costs nothing, and a move can be taken back") {
  const std::string reply = terminal_reply(white, "JJ KK\nxyz\nundo\nkk ll\nundo\n");
  CHECK_THAT(reply, mentions("I play JJ."));
  CHECK_THAT(reply, mentions("error: JJ is taken\nerror: 'xyz' is not a move"));
  CHECK_THAT(reply, mentions("error: you have no move to take back"));
  CHECK(reply.ends_with(game_of("JJ").diagram() + "Your move as white (O), two stones:\n"));
}

TEST_CASE("The engine beats a person who plays along the edge") {
  const std::string reply = terminal_reply(black, "AA\nACAE\nAGAI\nAKAM\nAOAQ\nSASC\nSESG\nSISK\n");
  CHECK(reply.ends_with("The game is over: white has won.\n"));
}
