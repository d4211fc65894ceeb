#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "gp/trees.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

TEST_CASE("A formula parses back to exactly its tree") {
  for (const Tree& tree : random_trees(500)) {
    INFO(formula_of(tree));
    CHECK(tree_of(formula_of(tree)) == tree);
  }
  for (const char* formula : {"x - (y - 1)", "x - y - 1", "-(2) * -2", "-(-x)", "(x > y) > 0.1",
                              "x / (y * 1e-07)", "-square(2)"}) {
    CHECK(formula_of(tree_of(formula)) == formula);
  }
}

TEST_CASE("A formula may be typed loosely") {
  CHECK(formula_of(tree_of(" MAX( myhealth,+.5 )\r\n<-X^2")) == "-square(x) > max(MyHealth, 0.5)");
}

TEST_CASE("A wrong formula is refused with the place and the cause") {
  std::string long_sum = "x";
  for (int term = 0; term < 300; ++term) long_sum += "+x";
  const std::pair<std::string, const char*> cases[] = {
      {"x + myhelth", "character 5: unknown name 'myhelth'; did you mean MyHealth?"},
      {"", "the formula ends"},
      {"x y", "expected an operator, but found 'y'"},
      {"max(x)", "max takes 2"},
      {"(x", "expected ')'"},
      {"x^3", "the only power"},
      {"1e30", "out of range"},
      {std::string("x\0y", 3), "expected an operator"},
      {std::string(100000, '('), "deeper than the limit of 200"},
      {std::string(100000, '-'), "deeper than the limit of 200"},
      {long_sum, "deeper than the limit of 200"},
      {"(" + long_sum + ")" +
           [&] {
             std::string more;
             for (int i = 0; i < 8; ++i) more += "*(" + long_sum + ")";
             return more;
           }(),
       "limit of 4096 nodes"}};
  for (const auto& [formula, cause] : cases) CHECK_THROWS_WITH(tree_of(formula), mentions(cause));
}

TEST_CASE("DOT lists a function's arguments in order") {
  const std::string dot = to_dot(every_primitive(), tree_of("x - 0.5"));
  CHECK_THAT(dot, mentions("1 [label=\"0.5\", shape=box]"));
  CHECK_THAT(dot, mentions("2->0 ;\n2->1 ;"));
}

TEST_CASE("A saved tree loads with its notes, into any set that has its names") {
  const Scratch scratch;
  const Settings notes{{"seed", "7"}, {"quote \" [[[[[[[[[", "1e999 \\"}};
  save_tree(scratch / "tree.json", every_primitive(), {tree_of("2 * MyHealth - x"), notes});
  const PrimitiveSet other({"myhealth", "x"}, {});
  const SavedTree loaded = load_tree(scratch / "tree.json", other);
  CHECK(evaluate(other, loaded.tree, std::array{10.0F, 1.0F}) == 19);
  CHECK(loaded.notes == notes);
  CHECK_THROWS_WITH(load_tree(scratch / "tree.json", PrimitiveSet({"x"}, {})),
                    mentions("tree.json: formula, at character 5: unknown name 'MyHealth'"));
}

TEST_CASE("A tree of format version 1 still loads") {
  const SavedTree loaded = load_tree(source_file("tests/gp/data/tree-v1.json"), every_primitive());
  CHECK(formula_of(loaded.tree) == "0.25 * MyHealth - max(x, y)");
  CHECK(loaded.notes.at("seed") == "1");
}

TEST_CASE("A tree loads from a bare formula, without notes, and with a note that is not UTF-8") {
  const Scratch scratch;
  const std::string head = R"({"format": "evocard tree", "version": 1, "formula": "x - y")";
  for (const std::string& text : {std::string("\xEF\xBB\xBFx\r\n - y\r\n"), head + "}",
                                  head + ", \"notes\": {\"deck\": \"caf\xE9\"}}"})
    CHECK(formula_of(load_tree(scratch.file("tree", text), every_primitive()).tree) == "x - y");
  CHECK_THROWS_WITH(load_tree(scratch.file("tree", "\x96x"), every_primitive()), mentions("UTF-8"));
  CHECK_THAT(to_json(every_primitive(), {tree_of("x"), {{"deck", "caf\xE9"}}}),
             mentions("\"caf\""));
}

TEST_CASE("A file that is no saved tree is refused with the cause") {
  const std::string good = to_json(every_primitive(), {tree_of("x")});
  const std::pair<std::string, const char*> cases[] = {
      {good.substr(0, good.size() / 2), "damaged or cut off"},
      {"7", "damaged or cut off"},
      {"[1]", "\"format\" is missing"},
      {R"({"format": "deck"})", "\"format\" is not"},
      {R"({"format": "evocard tree", "version": 3})", "version 3"},
      {R"({"format": "evocard tree", "version": 1, "formula": []})",
       "\"formula\" is missing or of"},
      {R"({"version": 1e-999})", "exponent"},
      {std::string(500000, '['), "nested deeper"},
      {std::string(2000000, ' '), "limit of 1 MiB"}};
  for (const auto& [json, cause] : cases) {
    CHECK_THROWS_WITH(parse_tree_json(every_primitive(), json), mentions(cause));
  }
}
