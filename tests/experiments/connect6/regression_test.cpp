#include "tuning/regression.hpp"

#include <cmath>

#include "common/catch.hpp"
#include "evocard/gp/tree_io.hpp"

using namespace evocard;
using namespace evocard::connect6;

namespace {

gp::Tree formula(const std::string& text) { return gp::parse_formula(tree_primitives(), text); }

/// Random counts, with results drawn by the log of the odds that `truth` gives.
StoredPositions positions_with(const gp::Tree& truth) {
  Random random(1);
  StoredPositions positions(40);
  for (PositionBlock& block : positions) {
    for (float& count : block.features) count = static_cast<float>(random.below(4));
    block.results.resize(PositionBlock::capacity - random.below(20));
    gp::evaluate(tree_primitives(), truth, block.columns(), block.results);
    for (float& result : block.results) result = random.chance(1 / (1 + std::exp(-result))) ? 1 : 0;
  }
  return positions;
}

}  // namespace

TEST_CASE("The fit finds the true terms' weights, and drops the other terms") {
  const std::string base = "0.3 * mover_open_two - 0.5";
  const StoredPositions positions = positions_with(
      formula(base + " - 0.3 * waiter_open_three + 0.4 * min(mover_open_one, waiter_open_one)"));
  const Regression regression(positions, formula(base));
  const Terms offered = gp::split_sum(
      formula("mover_open_two + waiter_open_three + mover_open_one + waiter_closed_five + "
              "min(mover_open_one, waiter_open_one) + waiter_open_three * waiter_open_one"));

  const Terms kept = regression.pruned(offered, 10, 48);
  REQUIRE(kept.size() == 2);
  CHECK(kept[0].tree == offered[1].tree);
  CHECK(kept[0].weight == Approx(-0.3).margin(0.03));
  CHECK(kept[1].tree == offered[4].tree);
  CHECK(kept[1].weight == Approx(0.4).margin(0.04));
  CHECK(regression.explained(gp::join_sum(kept)) > regression.explained(formula("0")) + 0.03);

  CHECK(regression.pruned(offered, 10, 1).size() == 1);
}
