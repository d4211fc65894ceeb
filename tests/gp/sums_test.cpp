#include "evocard/gp/sums.hpp"

#include "common/catch.hpp"
#include "evocard/gp/evolve.hpp"
#include "evocard/gp/operators.hpp"
#include "evocard/gp/tree_io.hpp"

namespace evocard::sums_test {

TEST_CASE("A sum splits into weighted terms, and joins without the weights of one") {
  const gp::PrimitiveSet set({"x", "y"}, {});
  const auto terms = gp::split_sum(gp::parse_formula(set, "-x - 2 * (y * 3 - x * y) + max(x, 1)"));
  REQUIRE(terms.size() == 4);
  CHECK(terms[1] == gp::WeightedTerm{gp::parse_formula(set, "y"), -6});
  CHECK(gp::to_formula(set, gp::join_sum(terms)) == "-x - 6 * y + 2 * (x * y) + max(x, 1)");
  CHECK(gp::to_formula(set, gp::join_sum({})) == "0");
}

TEST_CASE("A variable may end in a quoted text, which a drawing shows as it is") {
  const std::string formula = R"x(colour( 'a&b\' ) + Colour("it's"))x";
  CHECK(gp::quoted_texts(formula, "colour") == std::vector<std::string>{"a&b\\", "it's"});
  const gp::PrimitiveSet set({R"x(colour("a&b\"))x", R"x(colour("it's"))x"}, {});
  const gp::Tree tree = gp::parse_formula(set, formula);
  CHECK(gp::parse_formula(set, gp::to_formula(set, tree)) == tree);
  CHECK_THAT(gp::to_dot(set, tree), mentions(R"x(label="colour(\"a&amp;b\\\")")x"));
}

TEST_CASE("A tree file keeps its tables, and is then not taken for a plain tree") {
  const gp::TreeFile file{.formula = "x",
                          .tables = {{"t", {{"b", {{"c", -0.07}}}, {"a", {{"c", 3}}}}}}};
  CHECK(gp::parse_tree_file(gp::to_json(file)).tables == file.tables);
  CHECK_THROWS_WITH(gp::parse_tree_json(gp::PrimitiveSet({"x"}, {}), gp::to_json(file)),
                    mentions("more than a tree"));
}

struct CountOnes {
  using Genome = gp::BitString;
  static Genome create(Random& random) { return gp::random_bits(random, 200); }
  static double fitness(const Genome& bits) {
    return static_cast<double>(std::ranges::count(bits, 1));
  }
};

TEST_CASE("A run stops before a generation that could pass its limit of evaluations") {
  const gp::Breeding<gp::BitString> breeding{.variations = {{1.0, gp::BitMutation{0.05}}}};
  const auto result = gp::evolve(CountOnes{}, breeding, {.population = 20, .max_evaluations = 150});
  CHECK(result.evaluations <= 150);
  CHECK(result.evaluations > 130);
}

}  // namespace evocard::sums_test
