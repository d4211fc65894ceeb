#include <bit>
#include <cmath>
#include <limits>

#include "common/catch.hpp"
#include "gp/trees.hpp"
#include "trees/shape.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

namespace {

float value_of(const Tree& tree, float x = 0, float y = 0, float health = 0) {
  return evaluate(every_primitive(), tree, std::array{x, y, health});
}

float awkward_number(Random& random) {
  using Limits = std::numeric_limits<float>;
  constexpr std::array awkward{
      0.0F, -0.0F, 1e-42F, -1e-7F, Limits::max(), -Limits::infinity(), Limits::quiet_NaN()};
  return random.chance(0.2) ? random.pick(awkward) : static_cast<float>(random.uniform(-9, 9));
}

}  // namespace

TEST_CASE("Functions have their documented values") {
  const std::pair<const char*, float> cases[] = {
      {"x - y * 2", 11}, {"x / y", -0.75F},     {"x / 0", 1},         {"min(x, y)", -4},
      {"max(x, y)", 3},  {"x > y", 1},          {"x < y", 0},         {"-y + abs(y)", 8},
      {"y^2", 16},       {"sqrt(y)", 2},        {"log(0)", 0},        {"log(-1)", 0},
      {"exp(0)", 1},     {"exp(99)", 1e18F},    {"if(y, 1, 2)", 2},   {"if(x, 1, 2)", 1},
      {"gap(x, y)", 11}, {"mix(x, y, 1)", -13}, {"inverse(0)", 1e18F}};
  for (const auto& [formula, value] : cases) {
    INFO(formula);
    CHECK(value_of(tree_of(formula), 3, -4) == value);
  }
}

TEST_CASE("exp and log are as exact as a float allows, within a few steps") {
  const Tree exp = tree_of("exp(x)");
  const Tree log = tree_of("log(x)");
  for (int step = -600; step < 400; ++step) {
    const float x = static_cast<float>(step) * 0.1013F;
    const auto power = static_cast<float>(std::exp(double{x}));
    CHECK(value_of(exp, x) == Approx(std::exp(double{x})).epsilon(3e-7));
    CHECK(value_of(log, power) == Approx(std::log(double{power})).epsilon(3e-7));
  }
}

TEST_CASE("Any batch gives the bits of single rows, all finite, the same on every machine") {
  Random random(3);
  std::uint64_t signature = 0;
  for (const Tree& tree : random_trees(400)) {
    const std::size_t rows = 1 + random.below(random.chance(0.5) ? 12 : 150);
    const std::size_t stride = rows + (random.chance(0.5) ? 0 : random.below(64));
    std::vector<float> table(3 * stride);
    for (float& value : table) value = awkward_number(random);
    std::vector<float> results(rows);
    evaluate(every_primitive(), tree, {table.data(), stride}, results);
    bool sound = true;
    for (std::size_t row = 0; row < rows; ++row) {
      const auto bits = std::bit_cast<std::uint32_t>(results[row]);
      const float alone = value_of(tree, table[row], table[stride + row], table[2 * stride + row]);
      sound =
          sound && bits == std::bit_cast<std::uint32_t>(alone) && std::abs(alone) <= largest_value;
      signature = derive_seed(signature, bits);
    }
    INFO(formula_of(tree));
    CHECK(sound);
  }
  CHECK(signature == 0xb7dea4d6e078d092);
}

TEST_CASE("The deepest tree that can be read can be evaluated") {
  std::string formula;
  for (int level = 1; level < largest_tree.depth; ++level) formula += "mix(1, 1, ";
  const Tree tree = tree_of(formula + "x" + std::string(largest_tree.depth - 1, ')'));
  CHECK(depth(tree) == largest_tree.depth);
  CHECK(value_of(tree, 5) == -4);
  CHECK_THROWS(value_of({variable_node(3)}));
}

TEST_CASE("Simplifying removes what does nothing") {
  const std::pair<const char*, const char*> cases[] = {{"(x + 0) * 1 - (y - y)", "x"},
                                                       {"x * (2 + 3)", "5 * x"},
                                                       {"x + y * -2", "x - 2 * y"},
                                                       {"if(1 > 2, x, max(y, y))", "y"},
                                                       {"abs(-x * -x) / (y / y)", "square(x)"},
                                                       {"0 * log(x) - -y", "y"}};
  for (const auto& [formula, simple] : cases) {
    CHECK(formula_of(simplify(every_primitive(), tree_of(formula))) == simple);
  }
}

TEST_CASE("Simplifying keeps a tree's value") {
  const PrimitiveSet built_in_only = [] {
    std::vector<Op> functions;
    for (const Node node : every_primitive().functions()) {
      if (node.op != Op::custom) functions.push_back(node.op);
    }
    return PrimitiveSet({"x", "y"}, functions, Interval{-2, 2});
  }();
  Random random(4);
  for (int round = 0; round < 1000; ++round) {
    Tree tree = ramped_half_and_half(random, built_in_only);
    for (Node& node : tree) node.value = std::round(node.value);  // Most rules need 0 or 1.
    const Tree simple = simplify(built_in_only, tree);
    const auto x = static_cast<float>(random.uniform(-3, 3));
    const auto y = static_cast<float>(random.below(3) - 1);
    INFO(formula_of(tree) << " became " << formula_of(simple));
    CHECK((simple.size() <= tree.size() && value_of(simple, x, y) == value_of(tree, x, y)));
  }
}

TEST_CASE("A variable can be found and replaced") {
  const Tree tree = tree_of("myhealth * x + x");
  CHECK(variables_read(tree) == std::vector<std::size_t>{0, 2});
  CHECK(formula_of(replace_variable(tree, 0, 1.5F)) == "MyHealth * 1.5 + 1.5");
}

TEST_CASE("Every operator changes trees, keeps their limits, and makes short constants") {
  constexpr TreeLimits limits{.nodes = 15, .depth = 5};
  Random random(6);
  const auto is_sound = [&](const Tree& tree) {
    const auto is_short = [](Node node) {
      return std::stof(std::to_string(node.value)) == node.value || std::abs(node.value) < 1e-3;
    };
    return is_well_formed(tree) && std::ssize(tree) <= limits.nodes &&
           depth(tree) <= limits.depth && std::ranges::all_of(tree, is_short);
  };
  for (const Variation<Tree>& variation : tree_breeding(every_primitive(), limits).variations) {
    int changed = 0;
    int unsound = 0;
    for (int round = 0; round < 300; ++round) {
      const Tree before = ramped_half_and_half(random, every_primitive(), limits, 3, 9);
      Tree tree = before;
      Tree mate = ramped_half_and_half(random, every_primitive(), limits);
      variation.change_one ? variation.change_one(random, tree)
                           : variation.change_two(random, tree, mate);
      changed += tree != before ? 1 : 0;
      unsound += is_sound(tree) && is_sound(mate) ? 0 : 1;
    }
    INFO(variation.name);
    CHECK(changed > 100);
    CHECK(unsound == 0);
  }
}

TEST_CASE("A primitive needs a name that a formula can spell") {
  CHECK_THROWS_WITH(PrimitiveSet({"a\"b"}, {}), mentions("cannot name a primitive"));
  CHECK_THROWS_WITH(PrimitiveSet({"x", "X"}, {}), mentions("two primitives"));
  CHECK_THROWS_WITH(PrimitiveSet({"log"}, {}), mentions("two primitives"));
}
