#include "evocard/gp/weighted_terms.hpp"

#include <cmath>

#include "common/catch.hpp"
#include "evocard/gp/tree_io.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

namespace {

/// In two decisions, a and b vary by 1, large by 100, and idle not at all.
struct TwoDecisions {
  PrimitiveSet primitives{{"a", "b", "large", "idle"}, {Op::add, Op::multiply}, Interval{-1, 1}};
  std::array<float, 16> values{0, 1, 5, 4, 0, -1, 2, 3, 0, 100, 0, 100, 3, 3, 7, 7};
  std::array<std::size_t, 2> ends{2, 4};
  WeightedTerms terms{primitives, {{values.data(), 4}, ends}, {.nodes = 15}};

  [[nodiscard]] Tree tree(std::string_view formula) const {
    return parse_formula(primitives, formula);
  }
  [[nodiscard]] double weight(const Tree& sum, std::size_t variable) const {
    std::array<float, 4> row{};
    row[variable] = 1;
    return evaluate(primitives, sum, row);
  }
};

}  // namespace

TEST_CASE_METHOD(TwoDecisions, "An average merges like terms, drops idle ones, and ignores scale") {
  // Each is scaled to a length of 8: (4.8, 6.4) and (8, 0).
  const std::array trees{tree("a + 4 * b + a * 2 + 9 * idle"), tree("1000 * a")};
  CHECK(to_formula(primitives, terms.average(trees)) == "6.4 * a + 3.2 * b");
  CHECK(to_formula(primitives, terms.average(std::array{tree("3 * a - 0.04 * large")})) ==
        "-0.064 * large + 4.8 * a");
}

TEST_CASE_METHOD(TwoDecisions,
                 "A blend averages shared terms, and passes on others half the time") {
  Random random(1);
  int passed_on = 0;
  for (int round = 0; round < 200; ++round) {
    std::array children{tree("3 * a + 4 * b"), tree("a")};
    terms.blend(random, children[0], children[1]);
    for (const Tree& child : children) {
      const std::string formula = to_formula(primitives, child);
      REQUIRE((formula == "6.4 * a" || formula == "6.4 * a + 6.4 * b"));
      passed_on += child.size() > 3 ? 1 : 0;
    }
  }
  CHECK(passed_on == Approx(200).margin(35));
}

TEST_CASE_METHOD(TwoDecisions, "Weights are shaken in proportion to their variable's scale") {
  Random random(2);
  std::array<double, 2> moved{};
  for (int round = 0; round < 300; ++round) {
    Tree sum = tree("4 * a + 0.04 * large");
    terms.shake_weights(random, sum);
    moved[0] += std::abs(weight(sum, 0) - 8 / std::sqrt(2));
    moved[1] += std::abs(weight(sum, 2) - 0.08 / std::sqrt(2));
  }
  CHECK(moved[0] / moved[1] == Approx(100).epsilon(0.2));
}

TEST_CASE_METHOD(TwoDecisions, "Terms come and go one at a time, within the limits") {
  Random random(3);
  Tree sum = tree("a - b");
  for (const std::size_t left : {1, 1}) {
    terms.drop_term(random, sum);
    CHECK(variables_read(sum).size() == left);
  }
  std::size_t largest = 0;
  for (int round = 0; round < 100; ++round) {
    terms.add_term(random, sum);
    largest = std::max(largest, sum.size());
    REQUIRE(terms.random_sum(random).size() <= 15);
  }
  CHECK((largest > 10 && largest <= 15));
}

TEST_CASE("Weighted terms evolve a good policy, and their mean replaces it unless it is worse") {
  struct Sums : Choices {
    const WeightedTerms* terms = nullptr;
    Genome create(Random& random) const { return terms->random_sum(random); }
  } problem;
  const std::size_t rows = problem.probes.size() * Choices::moves;
  std::vector<float> values(Choices::features * rows);
  std::vector<std::size_t> ends;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t feature = 0; feature < Choices::features; ++feature) {
      values[feature * rows + row] =
          problem.probes[row / Choices::moves][feature * Choices::stride + row % Choices::moves];
    }
    if ((row + 1) % Choices::moves == 0) ends.push_back(row + 1);
  }
  const WeightedTerms terms(problem.primitives, {{values.data(), rows}, ends});
  problem.terms = &terms;
  const Options options{.population = 40, .generations = 12, .trials = 18};
  auto result = evolve(problem, terms.breeding(), options);
  const Tree best = result.best;
  CHECK(problem.true_score(best) > 0.55);  // Random choices score 0.1.

  const std::int64_t evaluations = result.evaluations;
  const auto only_the_best_wins = [&](const Tree& tree, const Trial<Tree>&) {
    return tree == best ? 1.0 : 0.0;
  };
  terms.average_survivors(only_the_best_wins, options, result);
  CHECK(result.best == best);
  CHECK(result.evaluations == evaluations + 2 * 4 * 18);
  terms.average_survivors(std::bind_front(&Choices::trial, &problem), options, result);
  CHECK(result.best != best);
  CHECK(problem.true_score(result.best) > 0.55);
  CHECK(result.ancestry.back().genome == result.best);
}
