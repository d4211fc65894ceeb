#include "evocard/boids/flock.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace evocard::boids {
namespace {

/// The most that a velocity may change in one step, as a share of the speed limit.
constexpr float agility = 0.2F;
/// The containing force starts this far inside the world's edge.
constexpr float margin = 10;
/// Separation is a sum, not a mean, so sampling it would shake the flock. It is kept whole this
/// far.
constexpr float close_distance = 6;

/// A point of the unit ball other than its centre. Rejection needs no sine, whose last bit would
/// differ between libraries.
Vec3 point_in_ball(Random& random) {
  const auto coordinate = [&] { return static_cast<float>(random.uniform(-1, 1)); };
  while (true) {
    const Vec3 point{coordinate(), coordinate(), coordinate()};
    if (squared_length(point) <= 1 && squared_length(point) > 0) return point;
  }
}

Vec3 with_length_between(Vec3 vector, float least, float most) {
  const float size = length(vector);
  return size > 0 ? vector * (std::clamp(size, least, most) / size) : vector;
}

/// 1 or 0, to multiply by in place of a branch that is hard to predict.
float within(float squared_distance, float radius) {
  return static_cast<float>(static_cast<int>(squared_distance <= radius * radius));
}

}  // namespace

float World::spawn_radius() const { return static_cast<float>(3 * std::cbrt(boids)); }
float World::radius() const { return 1.5F * spawn_radius() + margin; }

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
    : speed_limit_(static_cast<float>(world.speed_limit)),
      collision_distance_(world.collision_distance),
      world_radius_(world.radius()),
      reach_(std::max({behaviour.cohesion.radius, behaviour.alignment.radius,
                       behaviour.separation.radius, collision_distance_})),
      behaviour_(behaviour),
      boids_(std::move(boids)),
      neighbours_(world_radius_, search) {}

int Flock::step() {
  surroundings_.assign(boids_.size(), {});
  const int collisions = sampling_ ? glance_around(*sampling_) : look_around();
  for (std::size_t index = 0; index < boids_.size(); ++index) {
    Boid& boid = boids_[index];
    const Vec3 wanted = steering(boid, surroundings_[index]);
    const Vec3 change = with_length_between(wanted, 0, 1) * (agility * speed_limit_);
    boid.velocity = with_length_between(boid.velocity + change, speed_limit_ / 2, speed_limit_);
    boid.position += boid.velocity;
  }
  return collisions;
}

inline bool Flock::meet(const Boid& boid, Surroundings& mine, int other, float weight) {
  Surroundings& theirs = surroundings_[other];
  const Vec3 offset = boids_[other].position - boid.position;
  const float squared = squared_length(offset);

  const float cohering = weight * within(squared, behaviour_.cohesion.radius);
  mine.offsets += offset * cohering;
  theirs.offsets -= offset * cohering;
  mine.cohering += cohering;
  theirs.cohering += cohering;

  const float aligning = weight * within(squared, behaviour_.alignment.radius);
  mine.velocities += boids_[other].velocity * aligning;
  theirs.velocities += boid.velocity * aligning;
  mine.aligning += aligning;
  theirs.aligning += aligning;

  const Vec3 push =
      offset * (weight * within(squared, behaviour_.separation.radius) / (squared + 1e-4F));
  mine.push -= push;
  theirs.push += push;
  return squared < collision_distance_ * collision_distance_;
}

int Flock::look_around() {
  neighbours_.arrange(boids_, reach_);
  int collisions = 0;
  for (int index = 0; index < std::ssize(boids_); ++index) {
    const Boid boid = boids_[index];
    Surroundings mine = surroundings_[index];
    for (const int other : neighbours_.after(index))
      collisions += meet(boid, mine, other, 1) ? 1 : 0;
    surroundings_[index] = mine;
  }
  return collisions;
}

int Flock::glance_around(Sampling& sampling) {
  const float close =
      std::max(std::min(close_distance, behaviour_.separation.radius), collision_distance_);
  std::int64_t collisions = 0;
  const auto meet_between = [&](PairSample& sample, float squared_low, float high) {
    sample.arrange(boids_, high);
    for (int place = 0; place < std::ssize(boids_); ++place) {
      const int index = sample.boid_at(place);
      const Boid boid = boids_[index];
      Surroundings mine = surroundings_[index];
      const auto [partners, weight] = sample.partners(place, squared_low, sampling.random);
      for (const int other : partners)
        collisions += meet(boid, mine, other, static_cast<float>(weight)) ? weight : 0;
      surroundings_[index] = mine;
    }
  };
  if (reach_ > close) meet_between(sampling.distant, close * close, reach_);
  meet_between(sampling.close, -1, close);
  return static_cast<int>(std::min<std::int64_t>(collisions, std::numeric_limits<int>::max()));
}

// Each urge is scaled to a length of about 1 at its strongest, so that the weights compare.
Vec3 Flock::steering(const Boid& boid, const Surroundings& around) const {
  const auto& [cohesion, alignment, separation, containment] = behaviour_;
  Vec3 sum = around.push * separation.weight;
  if (around.cohering > 0) {
    sum += around.offsets * (cohesion.weight / (around.cohering * group_distance));
  }
  if (around.aligning > 0) {
    const Vec3 difference = around.velocities * (1 / around.aligning) - boid.velocity;
    sum += difference * (alignment.weight / speed_limit_);
  }
  const float distance = length(boid.position);
  if (const float depth = distance - (world_radius_ - margin); depth > 0) {
    sum -= boid.position * (containment * depth / (margin * distance));
  }
  return sum;
}

}  // namespace evocard::boids
