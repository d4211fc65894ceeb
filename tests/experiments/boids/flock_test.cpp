#include "evocard/boids/flock.hpp"

#include <algorithm>
#include <numeric>

#include "common/catch.hpp"
#include "evocard/boids/flight.hpp"
#include "steering.hpp"

using namespace evocard;
using namespace evocard::boids;

namespace {

/// Two boids three lengths apart along x, after one step. The second starts out along z.
std::vector<Boid> pair_after_step(const Behaviour& behaviour) {
  Flock flock({}, behaviour, {{{0, 0, 0}, {0, 0.5F, 0}, 0}, {{3, 0, 0}, {0, 0, 0.5F}, 1}});
  flock.step(Executor(1));
  std::vector<Boid> boids(flock.boids().begin(), flock.boids().end());
  std::ranges::sort(boids, {}, &Boid::id);
  return boids;
}

int pairs_within(float radius, std::span<const Boid> boids) {
  int pairs = 0;
  for (std::size_t one = 0; one < boids.size(); ++one) {
    for (const Boid& other : boids.first(one))
      pairs += squared_length(boids[one].position - other.position) < radius * radius ? 1 : 0;
  }
  return pairs;
}

Vec3 with_length_between(Vec3 vector, float least, float most) {
  return length(vector) > 0 ? vector * (std::clamp(length(vector), least, most) / length(vector))
                            : vector;
}

/// The rules for one boid, with no grid and no vectors.
Vec3 next_velocity(const Boid& boid, std::span<const Boid> flock, const Behaviour& rules,
                   const World& world) {
  Vec3 offsets;
  Vec3 velocities;
  Vec3 wanted;
  float cohering = 0;
  float aligning = 0;
  for (const Boid& other : flock) {
    if (other.id == boid.id) continue;
    const Vec3 offset = other.position - boid.position;
    if (length(offset) <= rules.cohesion.radius) {
      offsets += offset;
      ++cohering;
    }
    if (length(offset) <= rules.alignment.radius) {
      velocities += other.velocity - boid.velocity;
      ++aligning;
    }
    if (length(offset) <= rules.separation.radius)
      wanted -= offset * (rules.separation.weight / (squared_length(offset) + 1e-4F));
  }
  const auto limit = static_cast<float>(world.speed_limit);
  if (cohering > 0) wanted += offsets * (rules.cohesion.weight / (5 * cohering));
  if (aligning > 0) wanted += velocities * (rules.alignment.weight / (limit * aligning));
  const float depth = std::max(length(boid.position) - (world.radius() - 10), 0.0F);
  wanted -= boid.position * (rules.containment * depth / (10 * length(boid.position)));
  const Vec3 change = with_length_between(wanted, 0, 1) * (0.2F * limit);
  return with_length_between(boid.velocity + change, limit / 2, limit);
}

}  // namespace

TEST_CASE("A squad's stretches hold every boid within the radius of its members") {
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
  Grid grid(extent);
  grid.arrange(boids, GENERATE(1.0F, 0.3F) * radius, Executor(1));
  const std::span<const Boid> sorted = grid.boids();
  int next = 0;
  int missed = 0;
  std::vector<Stretch> near;
  for (const Stretch squad : grid.squads()) {
    REQUIRE(squad.first == next);
    grid.stretches_near(squad, radius, near);
    for (; next < squad.last; ++next) {
      for (int other = 0; other < std::ssize(sorted); ++other) {
        if (length(sorted[other].position - sorted[next].position) > radius) continue;
        const auto holds = [&](Stretch one) { return one.first <= other && other < one.last; };
        if (std::ranges::count_if(near, holds) != 1) ++missed;
      }
    }
  }
  CHECK(next == std::ssize(boids));
  CHECK(missed == 0);
}

TEST_CASE("A step follows the rules as they are written for one boid") {
  const World world{.boids = GENERATE(5, 64, 301)};
  const Behaviour rules{{9, 0.6F}, {6, 0.7F}, {4, 0.3F}, 1.5F};
  std::vector<Boid> boids = spawn(world, 8);
  boids[0].position = {world.radius() - 3, 0, 0};
  boids[1].position = boids[2].position;
  Flock flock(world, rules, boids);
  CHECK(flock.step(Executor(1)) == pairs_within(1, boids));
  for (const Boid& moved : flock.boids()) {
    const Vec3 velocity = next_velocity(boids[moved.id], boids, rules, world);
    REQUIRE(length(moved.velocity - velocity) < 1e-5);
    REQUIRE(moved.position == boids[moved.id].position + moved.velocity);
  }
}

#ifdef __x86_64__
TEST_CASE("Steering gives the same bits with and without AVX2") {
  if (!__builtin_cpu_supports("avx2")) return;
  const World world{.boids = 300};
  const Behaviour rules{{9, 0.6F}, {6, 0.7F}, {4, 0.3F}, 1.5F};
  const std::vector<Boid> boids = spawn(world, 10);
  const std::array<Stretch, 1> all{{{0, 300}}};
  const std::array<Encounter, 1> encounters{{{all.begin(), all.end(), -1, 81, 1, 0}}};
  const auto moved_by = [&](const auto& steer) {
    std::vector<Boid> moved(boids.size());
    for (int first = 0; first < 300; first += 6) {
      steer({&world,
             25,
             &rules,
             boids.data(),
             {first, first + 6},
             encounters.begin(),
             encounters.end(),
             moved.data()});
    }
    return moved;
  };
  CHECK((moved_by(steer_portably) == moved_by(steer_with_avx2)));
}
#endif

TEST_CASE("A large flock flies the same to the last bit on any number of threads") {
  const World world{.boids = 20'000};
  const bool samples = GENERATE(false, true);
  const auto flown = [&](int threads) {
    Flock flock(world, {{10, 0.4F}, {7, 1}, {3, 0.8F}, 2}, spawn(world, 9));
    if (samples) flock.sample_crowds(1);
    const Executor executor(threads);
    double collisions = 0;
    for (int step = 0; step < 3; ++step) collisions += flock.step(executor);
    return std::pair(collisions, std::vector(flock.boids().begin(), flock.boids().end()));
  };
  CHECK((flown(1) == flown(3)));
}

TEST_CASE("A flock flies the same to the last bit with the grid as with all pairs") {
  const World world{.boids = 150};
  const Behaviour behaviour{{7, 0.6F}, {5, 0.7F}, {2, 0.3F}, 1};
  Flock with_grid(world, behaviour, spawn(world, 2), Search::grid);
  Flock with_all_pairs(world, behaviour, spawn(world, 2), Search::all_pairs);
  for (int step = 0; step < 50; ++step)
    REQUIRE(with_grid.step(Executor(1)) == with_all_pairs.step(Executor(1)));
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
  CHECK(Flock({}, {}, boids).step(Executor(1)) == 1);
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

TEST_CASE("Sampling counts collisions exactly where there is room, and without bias in a crowd") {
  const auto [scale, tolerance] = GENERATE(table<float, double>({{1, 0}, {0.03F, 0.03}}));
  const World world{.boids = 3000};
  std::vector<Boid> boids = spawn(world, 6);
  for (Boid& boid : boids) boid.position = boid.position * scale;
  Flock flock(world, {{10, 1}, {7, 1}, {3, 1}, 1}, boids);
  flock.sample_crowds(1);
  const int pairs = pairs_within(1, boids);
  CHECK(std::abs(flock.step(Executor(1)) - pairs) <= tolerance * pairs);
}

TEST_CASE("A large flock that samples its neighbours still flocks") {
  const Measures flight = fly({.boids = 200}, {{10, 0.4F}, {7, 1}, {4.5F, 0.8F}, 2}, 7);
  CHECK(flight.order > 0.9);
  CHECK(flight.groups == 1);
  CHECK(flight.collisions < 0.2);
}
