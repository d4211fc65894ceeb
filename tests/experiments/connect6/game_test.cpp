#include "evocard/connect6/game.hpp"

#include "common/catch.hpp"
#include "positions.hpp"

using namespace evocard;
using namespace evocard::connect6;

TEST_CASE("A move is two or four letters, column then row") {
  CHECK(parse_move("JJ") == Move(centre));
  CHECK(parse_move("jjJJ") == Move(centre));
  CHECK(parse_move("SABC") == Move(point_at(18, 0), point_at(1, 2)));
  CHECK(to_string(parse_move("BCSA")) == "SABC");
  for (const char* wrong : {"", "J", "JJK", "JJKT", "J1", "JJKKLL"}) {
    CHECK_THROWS_WITH(parse_move(wrong), mentions("is not a move"));
  }
}

TEST_CASE("An illegal move is refused and changes nothing") {
  CHECK_THROWS_WITH(game_of("JJKK"), mentions("opens with one"));
  Game game = game_of("JJ");
  const Hash before = game.board().hash();
  CHECK_THROWS_WITH(game.play(parse_move("AAJJ")), mentions("JJ is taken"));
  CHECK_THROWS_WITH(game.play(parse_move("AAAA")), mentions("takes two"));
  CHECK(game.board().hash() == before);
  CHECK(game.moves().size() == 1);
}

TEST_CASE("Six or more in any direction win, and five do not") {
  for (const char* stones : {"NS OS PS QS RS SS", "SA SB SC SD SE SF", "AN BO CP DQ ER FS",
                             "FA EB DC CD BE AF", "AA BA CA DA EA FA GA"}) {
    CHECK(board_of(stones, "").has_six(black));
  }
  CHECK_FALSE(board_of("QA RA SA AB BB CB", "").has_six(black));
  CHECK_FALSE(board_of("AA BA CA DA EA GA", "FA").has_six(black));
}

TEST_CASE("A lone stone may end the game, and then nothing more is played") {
  Game game = game_of("JJ AAAC KJLJ AEAG MJNJ AIAK OJ");
  CHECK(game.winner() == black);
  CHECK_THROWS_WITH(game.play(parse_move("BBCC")), mentions("black has won"));
}

TEST_CASE("The hash depends on the stones and the turn, not on their order") {
  Board board = game_of("JJ AAAB KKLL BABB MMNN").board();
  CHECK(board.hash() == game_of("NN BAAB JJLL AABB MMKK").board().hash());
  const Hash before = board.hash();
  board.give_turn_to(black);
  CHECK(board.hash() != before);
}
