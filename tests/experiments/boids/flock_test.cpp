#include "evocard/boids/flock.hpp"

#include <algorithm>
#include <numeric>

#include "common/catch.hpp"
#include "evocard/boids/flight.hpp"

using namespace evocard;
using namespace evocard::boids;

namespace {

/// Two boids three lengths apart along x, after one step. The second starts out along z.
std::vector<Boid> pair_after_step(const Behaviour& behaviour) {
  Flock flock({}, behaviour, {{{0, 0, 0}, {0, 0.5F, 0}, 0}, {{3, 0, 0}, {0, 0, 0.5F}, 1}});
  flock.step();
  std::vector<Boid> boids(flock.boids().begin(), flock.boids().end());
  std::ranges::sort(boids, {}, &Boid::id);
  return boids;
}

}  // namespace

TEST_CASE("The grid finds exactly the pairs within the radius") {
  const float radius = GENERATE(0.5F, 3.0F, 8.0F, 100.0F);
  const float extent = GENERATE(5.0F, 30.0F);  // The first leaves most boids outside the grid.
  std::vector<Boid> boids = spawn({.boids = 200}, 1);
  boids.push_back(boids.front());
  boids.push_back({.position = {1e6F, -1e6F, 0}, .velocity = {}});
  // A lattice puts pairs at exactly the radius, and boids on the edges of cells.
  for (int place = 0; place < 27; ++place) {
    const auto along = [&](int period) { return static_cast<float>(place / period % 3) * radius; };
    boids.push_back({.position = {along(1), along(3), along(9)}, .velocity = {}});
  }
  Neighbours grid(extent, Search::grid);
  grid.arrange(boids, radius);
  for (int index = 0; index < std::ssize(boids); ++index) {
    std::vector<int> expected;
    for (int other = index + 1; other < std::ssize(boids); ++other) {
      const Vec3 offset = boids[other].position - boids[index].position;
      if (squared_length(offset) <= radius * radius) expected.push_back(other);
    }
    const std::span<const int> found = grid.after(index);
    REQUIRE(std::vector(found.begin(), found.end()) == expected);
  }
}

TEST_CASE("A flock flies the same to the last bit with the grid as with all pairs") {
  const World world{.boids = 150};
  const Behaviour behaviour{{7, 0.6F}, {5, 0.7F}, {2, 0.3F}, 1};
  Flock with_grid(world, behaviour, spawn(world, 2), Search::grid);
  Flock with_all_pairs(world, behaviour, spawn(world, 2), Search::all_pairs);
  for (int step = 0; step < 50; ++step) REQUIRE(with_grid.step() == with_all_pairs.step());
  CHECK(std::ranges::equal(with_grid.boids(), with_all_pairs.boids()));
  CHECK(std::ranges::all_of(with_grid.boids(), [&](const Boid& boid) {
    const double speed = length(boid.velocity) / world.speed_limit;
    return speed > 0.499 && speed < 1.001;
  }));
}

TEST_CASE("Each rule steers its own way, and only within its own radius") {
  const Rule reaching{4, 1};
  const Rule short_sighted{2, 1};
  const auto cohering = pair_after_step({reaching, short_sighted, short_sighted});
  CHECK((cohering[0].velocity.x > 0 && cohering[1].velocity.x < 0));
  CHECK(cohering[0].velocity.z == 0);
  const auto aligning = pair_after_step({short_sighted, reaching, short_sighted});
  CHECK((aligning[0].velocity.z > 0 && aligning[1].velocity.y > 0));
  CHECK(aligning[0].velocity.x == 0);
  const auto separating = pair_after_step({short_sighted, short_sighted, reaching});
  CHECK((separating[0].velocity.x < 0 && separating[1].velocity.x > 0));
}

TEST_CASE("Boids spawn evenly through their sphere") {
  const World world{.boids = 2000};
  const std::vector<Boid> boids = spawn(world, 3);
  const auto inside = [&](float share) {
    return std::ranges::count_if(boids, [&](const Boid& boid) {
      return length(boid.position) <= share * world.spawn_radius();
    });
  };
  CHECK(inside(1.001F) == 2000);
  CHECK(inside(0.5F) == Approx(2000 / 8).margin(50));
  CHECK(order_of(boids) < 0.06);
}

TEST_CASE("Only the containing force keeps boids in the world") {
  const World world{.boids = 10, .steps = 120};
  CHECK(fly(world, {}, 4).escaped == 10);
  CHECK(fly(world, {{}, {}, {}, 2}, 4).escaped == 0);
}

TEST_CASE("Order, collisions and groups are counted as defined") {
  const std::vector<Boid> boids{{{0, 0, 0}, {0.6F, 0, 0}},
                                {{0.9F, 0, 0}, {0.3F, 0, 0}},
                                {{5.5F, 0, 0}, {0.4F, 0, 0}},
                                {{11, 0, 0}, {-0.5F, 0, 0}}};
  CHECK(order_of(boids) == Approx(0.5));
  CHECK(count_groups(boids) == 2);
  CHECK(Flock({}, {}, boids).step() == 1);
}

TEST_CASE("Groups are the components of the links, at any density") {
  const float scale = GENERATE(0.1F, 1.0F, 1.3F, 1.8F);
  std::vector<Boid> boids = spawn({.boids = 150}, 5);
  for (Boid& boid : boids) boid.position = boid.position * scale;
  std::vector<int> group(boids.size());
  std::iota(group.begin(), group.end(), 0);
  int expected = 150;
  for (const Boid& one : boids) {
    for (const Boid& other : boids) {
      const auto [from, to] = std::pair(group[one.id], group[other.id]);
      if (from == to || squared_length(one.position - other.position) > 25) continue;
      std::ranges::replace(group, from, to);
      --expected;
    }
  }
  CHECK(count_groups(boids) == expected);
}

TEST_CASE("A sample of pairs is whole where there is room, and bounded and unbiased in a crowd") {
  constexpr int budget = 200;
  const auto [radius, tolerance] = GENERATE(table<float, double>({{2, 0}, {12, 0.03}, {99, 0.03}}));
  const std::vector<Boid> boids = spawn({.boids = 640}, 6);
  int pairs = 0;
  for (const Boid& one : boids) {
    for (const Boid& other : std::span(boids).first(one.id))
      pairs += squared_length(one.position - other.position) <= radius * radius ? 1 : 0;
  }
  PairSample sample(budget);
  sample.arrange(boids, radius);
  Random random(1);
  int estimate = 0;
  for (int place = 0; place < 640; ++place) {
    const auto [partners, weight] = sample.partners(place, -1, random);
    REQUIRE(partners.size() <= PairSample::most_partners);
    estimate += weight * static_cast<int>(partners.size());
  }
  CHECK(std::abs(estimate - pairs) <= tolerance * pairs);
}

TEST_CASE("A large flock that samples its neighbours still flocks") {
  const Measures flight = fly({.boids = 200}, {{10, 0.4F}, {7, 1}, {4.5F, 0.8F}, 2}, 7);
  CHECK(flight.order > 0.9);
  CHECK(flight.groups == 1);
  CHECK(flight.collisions < 0.2);
}
