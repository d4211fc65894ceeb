#include "evocard/maze/reader.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/support/error.hpp"

using namespace evocard;
using namespace evocard::maze;

TEST_CASE("The built-in maze is the textbook's, and its shortest route is 19 moves") {
  CHECK(shortest_distance(textbook_maze()) == 19);
  if (testing::skip_without_shared()) return;
  CHECK(read_maze(testing::shared_file("maze/bob.txt")) == textbook_maze());
}

TEST_CASE("A maze reads the same however it was typed or saved") {
  const std::string text =
      GENERATE("####\nS  #\n## E\n", "####\r\ns..#\r\n##.e", "1 1 1 1\n5 0 0 1\n1 1 0 8\n",
               "1111\n5001\n1108", "1111\nS001\n110E\n", "1,1,1,1,\n5,0,0,1,\n,,,,\n1,1,0,8,\n",
               "1;1;1;1\n5;0;0;1\n1;1;0;8\n", "1\t1\t1\t1\n5\t0\t0\t1\n1\t1\t0\t8\n",
               "\"1\",\"1\",\"1\",\"1\"\n5.0,0.0,0.000e+00,1E+00\n1,1,0,8\n",
               "int map[3][4] = {\n  {1, 1, 1, 1},\n  {5, 0, 0, 1},\n  {1, 1, 0, 8}\n};\n",
               "# Maze 1\n======\n\n####\n\nS  #\n## E\n\nDrawn on Monday\n",
               "    ####  \n    S  # \n    ## E\n", "\t####\n\tS  #\n\t## E\n",
               "#,#,#,#\nS,,,#\n#,#,,E\n", "#\t#\t#\t#\nS\t\t\t#\n#\t#\t\tE\n",
               "# # # #\nS . . #\n# # . E\n", "# # # #\nS     #\n# #   E\n");
  CAPTURE(text);
  CHECK(draw(parse_maze(text, "file")) == "####\nS  #\n## E\n");
}

TEST_CASE("A maze reads from an array in any layout") {
  const std::string text = GENERATE(
      "[[1,1,1,1],[5,0,0,1],[1,1,0,8]]", "maze = ((1, 1, 1, 1), (5, 0, 0, 1), (1, 1, 0, 8))\n",
      "np.array([[1., 1., 1., 1.],\n  [5., 0., 0., 1.],  # the start (left)\n  [1., 1., 0., "
      "8.]])\n",
      R"({"size": [3, 4], "grid": [[1,1,1,1], [5,0,0,1], [1,1,0,8]]})",
      "[\n [\n  1,\n  1,\n  1,\n  1\n ],\n [\n  5,\n  0,\n  0,\n  1\n ],\n [\n  1,1,0,8\n ]\n]",
      "int m[3][4] = {{1,1,1,1}, /* in */ {5,0,0,1}, {1,1,0,8}};",
      "m = [1 1 1 1; 5 0 0 1; 1 1 0 8];", "[[1 1 1 1]\n [5 0 0 1]\n [1 1 0 8]]",
      R"(["####", "S  #", "## E"])", "rows = [\n  '####',\n  'S..#',\n  '##.E',\n]\n",
      "[['#','#','#','#'], ['S',' ',' ','#'], ['#','#',' ','E']]");
  CAPTURE(text);
  CHECK(draw(parse_maze(text, "file")) == "####\nS  #\n## E\n");
}

TEST_CASE("A sheet's empty cells are floor, and its margins and labels are no cells") {
  const std::string text = GENERATE(
      "1,1,1,1\n5,,,1\n1,1,,8\n", "1\t1\t1\t1\nS\t\t\t1\n1\t1\t\tE",
      ";;;;;\n;1;1;1;1;\n;5;;;1;\n;;;;;\n;1;1;;8;\n", "1.0,1.0,1.0,1.0\n5.0,0.0,,1.0\n1,1,0,8\n",
      ",0,1,2,3\n0,1,1,1,1\n1,5,0,0,1\n2,1,1,0,8\n",
      "1\t\t1\t\t1\t\t1\n5\t\t0\t\t0\t\t1\n1\t\t1\t\t0\t\t8\n",
      "0,1,2,3\n1,1,1,1\n5,0,0,1\n1,1,0,8\n", "|#|#|#|#|\n|-|-|-|-|\n|S| | |#|\n|#|#| |E|\n",
      "####\nS\u00A0\u00A0#\n##\u00A0E\n");
  CAPTURE(text);
  CHECK(draw(parse_maze(text, "file")) == "####\nS  #\n## E\n");
}

TEST_CASE("An empty row of a sheet without a border is floor") {
  CHECK(shortest_distance(parse_maze("5,1,8\n,1,\n,,\n1,1,1\n", "file")) == 6);
  CHECK(shortest_distance(parse_maze("S,#,E\n,#,\n,,\n", "file")) == 6);
}

TEST_CASE("Spaces that an editor stripped from the end of a row are floor") {
  CHECK(draw(parse_maze("####\nS\n## E\n", "file")) == "####\nS   \n## E\n");
}

TEST_CASE("A row of spaces as wide as a drawing without a border is floor") {
  CHECK(shortest_distance(parse_maze("S#E\n   \n###\n", "file")) == 4);
  CHECK(shortest_distance(parse_maze("S#E\n.#.\n   \n", "file")) == 6);
}

TEST_CASE("What is not a maze is refused with the place and the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"Dear reader,\nthis is a letter.\n", "file: no maze here"},
      {"###\n#S#\n###\n", "file: the maze has no exit"},
      {"1 1\n0 8\n", "file: the maze has no start"},
      {"S#E\n..S\n", "file: line 2: cell 3 is a second start"},
      {"##X#\nS..E\n", "file: line 1: cannot read cell 3, at 'X#'"},
      {"5 0 8\n1 10 1\n", "file: line 2: cannot read cell 2, '10'"},
      {"#REF!,1,1,1,1\n5,0,0,0,8\n", "file: line 1: cannot read cell 1, '#REF!'"},
      {"5 0 8\n1 1\n", "file: line 2: 2 cells, but line 1 has 3"},
      {"####\nS  E\n##", "file: line 3: 2 cells, but line 1 has 4"},
      {"S..#\nand then\n#..E\n", "file: line 2: 'and then' is not a row"},
      {"[1,1,1,1,5,0,0,1,1,1,0,8]", "file: line 1: all 12 cells are in one row"},
      {"[[1,1,1,1],\n[5,0,1],\n[1,1,0,8]]", "file: line 2: 3 cells, but line 1 has 4"},
      {"S" + std::string(max_side, '.') + "E", "file: line 1: more than 501 columns"},
  }));
  CHECK_THROWS_WITH(parse_maze(text, "file"), mentions(cause));
}

TEST_CASE("A damaged maze is read or refused, and never anything worse") {
  const std::string clean = draw(generate_maze(7, 1));
  constexpr std::string_view slips = "#SE 01,;\t\n\r\"{.x\xC3";
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    std::string text = clean.substr(random.below(8), 20 + random.below(60));
    for (int slip = random.below(4); slip > 0; --slip) random.pick(text) = random.pick(slips);
    try {
      const Maze maze = parse_maze(text, "file");
      CHECK_FALSE((maze.is_wall(maze.start()) || maze.is_wall(maze.exit())));
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK((refused > 0 && refused < 500));
}
