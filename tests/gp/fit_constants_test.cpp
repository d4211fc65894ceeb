#include "evocard/gp/fit_constants.hpp"

#include <cmath>

#include "common/catch.hpp"
#include "gp/trees.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

TEST_CASE("Each function's derivative is the one from calculus") {
  // At x = 3 and y = -2, by each constant from the left.
  const std::vector<std::pair<std::string, std::vector<double>>> known{
      {"2 * x + 5 - 7 * y", {3, 1, 2}},
      {"6 / (x * 4)", {1 / 12.0, -18 / 144.0}},
      {"6 / (x - 3)", {0, 0}},
      {"min(1, x) + max(1, x)", {1, 0}},
      {"-(abs(2 * y))", {-2}},
      {"square(2 + x)", {10}},
      {"sqrt(8 * y)", {0.25}},
      {"log(4 * y)", {0.25}},
      {"exp(0.5 * y)", {-2 * std::exp(-1)}},
      {"if(x > 1, 2 * y, 4) + (1 && x)", {0, -2, 0, 0}},
      {"exp(40 * x)", {0}},
      {"mix(2, x, 1) + inverse(4) + gap(x, 5)", {3, -1, -1 / 16.0, -2}}};
  const std::array row{3.0F, -2.0F, 0.0F};
  for (const auto& [formula, expected] : known) {
    INFO(formula);
    const auto found =
        gradient(every_primitive(), tree_of(formula), {row.data(), 1}, std::array{1.0});
    REQUIRE(found.size() == expected.size());
    for (std::size_t i = 0; i < found.size(); ++i)
      CHECK(found[i] == Approx(expected[i]).margin(1e-4));
  }
}

TEST_CASE("Fitting finds constants inside functions, and never makes any tree worse") {
  constexpr std::size_t rows = 150;
  std::vector<float> inputs(3 * rows);
  Random random(1);
  for (float& input : inputs) input = random.uniform(-2, 2);
  const Columns columns{inputs.data(), rows};
  const auto values_of = [&](const Tree& tree) {
    std::vector<float> values(rows);
    evaluate(every_primitive(), tree, columns, values);
    return values;
  };
  const std::vector<float> targets = values_of(tree_of("1.5 * exp(-0.8 * x) + gap(y, 0.25)"));
  const Tree fitted = fit_constants(every_primitive(), tree_of("1 * exp(0.1 * x) + gap(y, 1)"),
                                    columns, targets, 50);
  CHECK(fitted[0].value == Approx(1.5).margin(1e-4));
  CHECK(fitted[1].value == Approx(-0.8).margin(1e-4));
  CHECK(fitted[7].value == Approx(0.25).margin(1e-4));

  const auto error_of = [&](const Tree& tree) {
    double sum = 0;
    for (std::size_t row = 0; const double value : values_of(tree))
      sum += std::pow(value - targets[row++], 2);
    return sum;
  };
  int improved = 0;
  for (const Tree& tree : random_trees(200)) {
    const Tree after = fit_constants(every_primitive(), tree, columns, targets, 5);
    REQUIRE(error_of(after) <= error_of(tree));
    REQUIRE(tree_of(formula_of(after)) == after);
    improved += error_of(after) < error_of(tree) ? 1 : 0;
  }
  CHECK(improved > 50);
}
