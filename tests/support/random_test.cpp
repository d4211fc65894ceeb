#include "evocard/support/random.hpp"

#include <array>
#include <set>

#include "common/catch.hpp"

using namespace evocard;

TEST_CASE("The generator gives SplitMix64's published first value") {
  CHECK(Random(0)() == 0xe220a8397b1dcdaf);
}

TEST_CASE("Different paths give different streams") {
  std::set<Seed> seeds;
  for (int a = 0; a < 20; ++a) {
    for (int b = 0; b < 20; ++b) seeds.insert({derive_seed(1, a, b), derive_seed(a, b)});
  }
  CHECK(seeds.size() == 800);
}

TEST_CASE("Draws below a count are uniform") {
  Random random(7);
  std::array<int, 6> faces{};
  for (int roll = 0; roll < 60000; ++roll) ++faces.at(random.below(6));
  for (const int count : faces) CHECK(count == Approx(10000).margin(400));
}
