#include <cmath>
#include <set>

#include "common/catch.hpp"
#include "evocard/support/error.hpp"
#include "gp/trees.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

namespace {

constexpr Type suit = custom_type(0);

/// Its booleans have no leaves, and its suits no built-in function but the conditional.
PrimitiveSet card_primitives(Type result) {
  return PrimitiveSet::typed(result, {{"rank"}, {"led", suit}, {"trump", suit}},
                             {Op::add, Op::multiply, Op::greater, Op::logical_and, Op::logical_or,
                              Op::logical_not, Op::if_else},
                             Interval{-2, 2})
      .add(
          "same", [](float a, float b) { return a == b ? 1.0F : 0.0F; }, {suit, suit},
          Type::boolean)
      .add(
          "rotated",
          [](float by, float a) { return std::fmod(a + std::floor(std::abs(by)), 4.0F); },
          {Type::number, suit}, suit);
}

}  // namespace

TEST_CASE("Every operator keeps trees well typed and within limits, and they read back") {
  const PrimitiveSet primitives = card_primitives(GENERATE(Type::number, Type::boolean, suit));
  const TreeLimits limits{.nodes = 40, .depth = 7};
  const std::array row{3.0F, 1.0F, 2.0F};
  Random random(1);
  std::set<std::pair<Op, Type>> used;
  for (const Variation<Tree>& variation : tree_breeding(primitives, limits).variations) {
    INFO(variation.name);
    int changed = 0;
    for (int round = 0; round < 150; ++round) {
      const Tree before = ramped_half_and_half(random, primitives, limits);
      std::array pair{before, ramped_half_and_half(random, primitives, limits)};
      variation.change_one ? variation.change_one(random, pair[0])
                           : variation.change_two(random, pair[0], pair[1]);
      changed += pair[0] != before ? 1 : 0;
      for (const Tree& tree : {pair[0], pair[1], simplify(primitives, pair[0])}) {
        REQUIRE(is_well_typed(primitives, tree));
        REQUIRE((tree.size() <= 40 && depth(tree) <= 7));
        REQUIRE(parse_formula(primitives, to_formula(primitives, tree)) == tree);
        for (const Node node : tree) used.emplace(node.op, Type{node.type});
      }
      REQUIRE(evaluate(primitives, simplify(primitives, pair[0]), row) ==
              evaluate(primitives, pair[0], row));
    }
    CHECK(changed > 30);
  }
  for (const Node function : primitives.functions())
    CHECK(used.contains({function.op, function.type}));
  for (const Type type : {Type::number, Type::boolean, suit})
    CHECK(used.contains({Op::if_else, type}));
}

TEST_CASE("An ill-typed formula or set is refused with its cause") {
  const PrimitiveSet primitives = card_primitives(Type::number);
  CHECK_THROWS_WITH(parse_formula(primitives, "if(rank, 1, 2)"),
                    mentions("argument 1 of 'if' must be a boolean, but is a number"));
  CHECK_THROWS_WITH(parse_formula(primitives, "rank + led"),
                    mentions("argument 2 of '+'") && mentions("custom type 0"));
  CHECK_THROWS_WITH(parse_formula(primitives, "if(true, 1, led)"), mentions("argument 2 of 'if'"));
  CHECK_THROWS_WITH(parse_formula(primitives, "rank > 1"),
                    mentions("the formula must be a number"));
  CHECK_FALSE(is_well_typed(primitives, {variable_node(0), function_node(Op::logical_not)}));
  Random random(1);
  CHECK_THROWS_WITH(
      ramped_half_and_half(random, PrimitiveSet::typed(Type::boolean, {{"x"}}, {Op::logical_and})),
      mentions("cannot make a tree"));
  CHECK_THROWS_WITH(ramped_half_and_half(random, card_primitives(Type::boolean), {.nodes = 2}),
                    mentions("too small"));
  CHECK_THROWS_WITH(PrimitiveSet({"x"}, {}).add("odd", [](float a) { return a; }, {suit}),
                    mentions("needs a typed set"));
}

TEST_CASE("Logic has the usual truth tables and precedence, in signs and in words") {
  for (const float x : {-1.0F, 0.0F, 2.0F}) {
    for (const float y : {0.0F, 0.5F}) {
      const auto holds = [&](std::string_view formula) {
        return evaluate(every_primitive(), tree_of(formula), std::array{x, y, 0.0F}) == 1;
      };
      CHECK(holds("x && y") == (x > 0 && y > 0));
      CHECK(holds("!x || y") == (x <= 0 || y > 0));
      CHECK(holds("y OR x and not x > 1") == (y > 0 || (x > 0 && x <= 1)));
    }
  }
  CHECK(formula_of(tree_of("(x > 1 or y) and x < 3")) == "(x > 1 || y) && 3 > x");
}

TEST_CASE("A set may still have its own primitives called and, or and not") {
  const PrimitiveSet primitives = PrimitiveSet({"or", "true"}, {})
                                      .add("and", [](float a, float b) { return a * b; })
                                      .add("not", [](float a) { return 1 - a; });
  CHECK(evaluate(primitives, parse_formula(primitives, "and(or, not(true))"),
                 std::array{3.0F, 5.0F}) == -12);
}
