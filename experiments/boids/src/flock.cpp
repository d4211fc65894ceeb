#include "evocard/boids/flock.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "chunks.hpp"
#include "steering.hpp"

namespace evocard::boids {
namespace {

/// Separation is a sum, not a mean, so sampling it would shake the flock. It is kept whole this
/// far, unless the crowd is dense.
constexpr float close_distance = 6;
/// When it samples, a squad looks at no more than so many boids for close neighbours, and for the
/// others.
constexpr int close_budget = 1200;
constexpr int distant_budget = 100;

constexpr std::size_t squads_in_chunk = 128;

/// A point of the unit ball other than its centre. Rejection needs no sine, whose last bit would
/// differ between libraries.
Vec3 point_in_ball(Random& random) {
  const auto coordinate = [&] { return static_cast<float>(random.uniform(-1, 1)); };
  while (true) {
    const Vec3 point{coordinate(), coordinate(), coordinate()};
    if (squared_length(point) <= 1 && squared_length(point) > 0) return point;
  }
}

int steer(const SquadStep& step) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return steer_with_avx2(step);
#endif
  return steer_portably(step);
}

}  // namespace

float World::spawn_radius() const { return static_cast<float>(3 * std::cbrt(boids)); }
float World::radius() const { return 1.5F * spawn_radius() + containing_depth; }

std::vector<Boid> spawn(const World& world, Seed seed) {
  Random random(seed);
  const float radius = world.spawn_radius();
  const auto speed = static_cast<float>(world.speed_limit);
  std::vector<Boid> boids;
  boids.reserve(world.boids);
  for (int id = 0; id < world.boids; ++id) {
    const Vec3 position = point_in_ball(random) * radius;
    const Vec3 heading = point_in_ball(random);
    boids.push_back({position, heading * (speed / length(heading)), id});
  }
  return boids;
}

Flock::Flock(const World& world, const Behaviour& behaviour, std::vector<Boid> boids, Search search)
    : world_(world),
      world_radius_(world.radius()),
      behaviour_(behaviour),
      reach_(std::max({behaviour.cohesion.radius, behaviour.alignment.radius,
                       behaviour.separation.radius, world.collision_distance})),
      close_(std::max(std::min(close_distance, behaviour.separation.radius),
                      world.collision_distance)),
      search_(search),
      boids_(std::move(boids)),
      grid_(world_radius_) {}

double Flock::step(const Executor& executor) {
  // A small flock is quickest in one cell.
  const float cell_size = boids_.size() <= largest_exact_flock ? 5 * world_radius_
                          : sampling_                          ? std::max(close_, reach_ / 3)
                                                               : reach_;
  grid_.arrange(boids_, cell_size * 1.002F, executor);
  const Seed seed = sampling_ ? (*sampling_)() : 0;
  std::atomic<std::int64_t> collisions = 0;
  const std::span<const Stretch> squads = grid_.squads();
  for_each_chunk(
      executor, squads.size(), squads_in_chunk, [&](std::size_t first, std::size_t last) {
        collisions += move_squads(squads.subspan(first, last - first), derive_seed(seed, first));
      });
  return static_cast<double>(collisions) / 2;
}

std::int64_t Flock::move_squads(std::span<const Stretch> squads, Seed seed) {
  const int count = static_cast<int>(boids_.size());
  Random random(seed);
  std::array<std::vector<Stretch>, 2> near{{{{0, count}}, {{0, count}}}};
  const auto encounter = [&](Stretch squad, std::vector<Stretch>& stretches, float squared_low,
                             float radius, int budget) {
    if (search_ == Search::grid) grid_.stretches_near(squad, radius, stretches);
    int candidates = 0;
    for (const Stretch stretch : stretches) candidates += stretch.size();
    // Systematic sampling: every so many candidates, from a random start.
    const int stride = candidates <= budget ? 1 : (candidates + budget - 1) / budget;
    return Encounter{stretches.data(), stretches.data() + stretches.size(),
                     squared_low,      radius * radius,
                     stride,           stride == 1 ? 0 : random.below(stride)};
  };

  std::int64_t collisions = 0;
  for (const Stretch squad : squads) {
    std::array<Encounter, 2> encounters{};
    Encounter* end = encounters.data();
    *end++ = sampling_ ? encounter(squad, near[0], -1, close_, close_budget)
                       : encounter(squad, near[0], -1, reach_, count);
    if (sampling_ && reach_ > close_)
      *end++ = encounter(squad, near[1], close_ * close_, reach_, distant_budget);
    collisions += steer({&world_, world_radius_, &behaviour_, grid_.boids().data(), squad,
                         encounters.data(), end, boids_.data()});
  }
  return collisions;
}

}  // namespace evocard::boids
