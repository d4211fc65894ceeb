#include <climits>
#include <set>

#include "common/catch.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

TEST_CASE("The crossovers of permutations give the children that working by hand gives") {
  Permutation a{0, 1, 2, 3, 4, 5, 6, 7, 8};
  Permutation b{8, 2, 6, 7, 1, 5, 4, 0, 3};
  Random random(1);
  SECTION("order") {
    OrderCrossover::cross(a, b, 3, 7);
    CHECK(a == Permutation{2, 7, 1, 3, 4, 5, 6, 0, 8});
    CHECK(b == Permutation{2, 3, 6, 7, 1, 5, 4, 8, 0});
  }
  SECTION("partially mapped") {
    PartiallyMappedCrossover::cross(a, b, 3, 7);
    CHECK(a == Permutation{0, 6, 2, 7, 1, 5, 4, 3, 8});
    CHECK(b == Permutation{8, 2, 1, 3, 4, 5, 6, 0, 7});
  }
  SECTION("cycle") {
    CycleCrossover{}(random, a, b);
    CHECK(a == Permutation{0, 2, 6, 3, 1, 5, 4, 7, 8});
    CHECK(b == Permutation{8, 1, 2, 7, 4, 5, 6, 0, 3});
  }
}

TEST_CASE("Permutations stay permutations, and nothing else is taken for one") {
  const Variations<Permutation> all{{1, OrderCrossover{}}, {1, PartiallyMappedCrossover{}},
                                    {1, CycleCrossover{}}, {1, SwapMutation{}},
                                    {1, ShiftMutation{}},  {1, InversionMutation{}}};
  static_assert(!std::invocable<UniformCrossover, Random&, Permutation&, Permutation&>);
  Random random(2);
  for (const Variation<Permutation>& variation : all) {
    INFO(variation.name);
    int changed = 0;
    for (std::size_t round = 0; round < 120; ++round) {
      const Permutation before = random_permutation(random, round % 12);
      Permutation a = before;
      Permutation b = random_permutation(random, a.size());
      variation.change_one ? variation.change_one(random, a) : variation.change_two(random, a, b);
      REQUIRE(std::ranges::is_permutation(a, before));
      REQUIRE(std::ranges::is_permutation(b, before));
      changed += a != before ? 1 : 0;
    }
    CHECK(changed > 30);
    if (variation.change_one) continue;
    for (Permutation wrong : {Permutation{0, 1, 1}, {0, 1, 9}, {0, 1}}) {
      Permutation right{2, 0, 1};
      CHECK_THROWS_AS(variation.change_two(random, right, wrong), InputError);
    }
  }
}

TEST_CASE("Integer mutations reach all that they should, and keep within their bounds") {
  const IntegerBounds bounds{{-2, 2}, {INT_MIN, INT_MAX}};
  Random random(3);
  std::set<int> reset;
  std::set<int> crept;
  for (int round = 0; round < 200; ++round) {
    IntegerVector genes{1, INT_MAX};
    CreepMutation{bounds, 2, 1.0}(random, genes);
    crept.insert(genes[0]);
    CHECK(genes[1] >= INT_MAX - 2);
    ResetMutation{bounds, 1.0}(random, genes);
    reset.insert(genes[0]);
  }
  CHECK(crept == std::set{-1, 0, 2});
  CHECK(reset == std::set{-2, -1, 0, 1, 2});
  IntegerVector too_short{0};
  CHECK_THROWS_WITH(ResetMutation{bounds}(random, too_short), mentions("1 genes and 2 bounds"));
}
