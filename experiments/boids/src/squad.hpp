#pragma once

#include "lanes.hpp"
#include "steering.hpp"

// Each of the two files that include this gets a class of its own, for its own instruction set.
namespace evocard::boids {
namespace {

/// Up to eight boids that meet their neighbours and steer together. Each adds up its own sums, in
/// the order of the arrangement, so neither its fellows nor the threads affect its result.
class Squad {
 public:
  explicit Squad(const SquadStep& step) : step_(step), rules_(*step.behaviour) {}

  int steer() {
    for (const Encounter* one = step_.encounters; one != step_.end; ++one) meet(*one);
    // The most that a velocity may change in one step, as a share of the speed limit.
    constexpr float agility = 0.2F;
    const auto limit = static_cast<float>(step_.world->speed_limit);
    const Vectors change = with_length_between(urges(), 0, 1) * in_all_lanes(agility * limit);
    const Vectors velocity = with_length_between(velocity_ + change, limit / 2, limit);
    const Vectors position = position_ + velocity;
    int collisions = 0;
    for (int lane = 0, index = step_.members.first; index < step_.members.last; ++lane, ++index) {
      step_.moved[index] = {{position.x[lane], position.y[lane], position.z[lane]},
                            {velocity.x[lane], velocity.y[lane], velocity.z[lane]},
                            step_.boids[index].id};
      collisions += colliding_[lane];
    }
    return collisions;
  }

 private:
  /// A bit for each candidate of a batch.
  using Marks = std::uint64_t;
  static constexpr int batch_size = 64;

  /// Spare lanes repeat the last member.
  [[nodiscard]] Integers member_indices() const {
    const Integers indices = step_.members.first + Integers{0, 1, 2, 3, 4, 5, 6, 7};
    return indices < step_.members.last ? indices : step_.members.last - 1;
  }

  template <Vec3 Boid::* part, float Vec3::* axis>
  [[nodiscard]] Floats of_members() const {
    const auto at = [&](int lane) { return (step_.boids[index_[lane]].*part).*axis; };
    return Floats{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)};
  }

  template <Vec3 Boid::* part>
  [[nodiscard]] Vectors of_members() const {
    return {of_members<part, &Vec3::x>(), of_members<part, &Vec3::y>(),
            of_members<part, &Vec3::z>()};
  }

  /// Most candidates are near no member, so a cheap test marks the others first.
  void meet(const Encounter& encounter) {
    const Vectors position = position_;
    const Floats squared_high = in_all_lanes(encounter.squared_high);
    const Boid* const boids = step_.boids;
    const int stride = encounter.stride;
    int batch[batch_size];  // NOLINT(modernize-avoid-c-arrays): see SquadStep.
    int count = 0;
    Marks near = 0;
    int skip = encounter.skip;
    for (const Stretch* stretch = encounter.stretches; stretch != encounter.end; ++stretch) {
      const int last = stretch->last;
      int other = stretch->first + skip;
      for (; other < last; other += stride) {
        batch[count] = other;
        const Floats squared = squared_length(in_all_lanes(boids[other].position) - position);
        near |= Marks{in_any_lane(squared <= squared_high)} << count;
        if (++count < batch_size) continue;
        add_up(encounter, batch, near);
        count = 0;
        near = 0;
      }
      skip = other - last;
    }
    add_up(encounter, batch, near);
  }

  /// There are two loops, so that each one's sums fit the registers.
  void add_up(const Encounter& encounter, const int* batch, Marks near) {
    const auto within = [&](const Rule& rule) {
      const float squared = rule.radius * rule.radius;
      return in_all_lanes(squared < encounter.squared_high ? squared : encounter.squared_high);
    };
    const Boid* const boids = step_.boids;
    const Floats weight = in_all_lanes(static_cast<float>(encounter.stride));
    Floats distances[batch_size];  // NOLINT(modernize-avoid-c-arrays): see SquadStep.

    const Floats cohesion = within(rules_.cohesion);
    const Floats separation = within(rules_.separation);
    const Floats squared_low = in_all_lanes(encounter.squared_low);
    Vectors offsets = offsets_;
    Vectors push = push_;
    Integers cohering{};
    for (Marks left = near; left != 0; left &= left - 1) {
      const int at = __builtin_ctzll(left);
      const Vectors offset = in_all_lanes(boids[batch[at]].position) - position_;
      const Floats squared = squared_length(offset);
      // All bits set are a NaN, which is within no radius.
      distances[at] = Floats(Integers(squared) | (index_ == batch[at]) | (squared <= squared_low));
      const Integers coheres = distances[at] <= cohesion;
      offsets = offsets + offset * where(coheres, weight);
      cohering -= coheres;
      push = push - offset * where(distances[at] <= separation, weight / (squared + 1e-4F));
    }
    offsets_ = offsets;
    push_ = push;

    const Floats alignment = within(rules_.alignment);
    const float touching = step_.world->collision_distance * step_.world->collision_distance;
    Vectors velocities = velocities_;
    Integers aligning{};
    Integers colliding{};
    for (Marks left = near; left != 0; left &= left - 1) {
      const int at = __builtin_ctzll(left);
      const Integers aligns = distances[at] <= alignment;
      velocities = velocities + in_all_lanes(boids[batch[at]].velocity) * where(aligns, weight);
      aligning -= aligns;
      colliding -= distances[at] < touching;
    }
    velocities_ = velocities;
    cohering_ += cohering * encounter.stride;
    aligning_ += aligning * encounter.stride;
    colliding_ += colliding * encounter.stride;
  }

  /// Each urge is scaled to a length of about 1 at its strongest, so that the weights compare.
  [[nodiscard]] Vectors urges() const {
    const auto& [cohesion, alignment, separation, containment] = rules_;
    const Floats cohering = __builtin_convertvector(cohering_, Floats);
    const Floats aligning = __builtin_convertvector(aligning_, Floats);
    const Floats distance = length(position_);
    const Floats depth = distance - (step_.world_radius - containing_depth);
    const float aligning_weight = alignment.weight / static_cast<float>(step_.world->speed_limit);
    return push_ * in_all_lanes(separation.weight) +
           where(cohering > 0, offsets_ * (cohesion.weight / (cohering * group_distance))) +
           where(aligning > 0,
                 (velocities_ * (1 / aligning) - velocity_) * in_all_lanes(aligning_weight)) -
           where(depth > 0, position_ * (containment * depth / (containing_depth * distance)));
  }

  const SquadStep& step_;
  const Behaviour& rules_;
  Integers index_ = member_indices();
  Vectors position_ = of_members<&Boid::position>();
  Vectors velocity_ = of_members<&Boid::velocity>();
  // Sums over each member's neighbours. With `{}`, GCC would clear them by a slow string
  // instruction.
  Vectors offsets_ = in_all_lanes(Vec3{0, 0, 0});
  Vectors velocities_ = in_all_lanes(Vec3{0, 0, 0});
  Vectors push_ = in_all_lanes(Vec3{0, 0, 0});
  Integers cohering_{};
  Integers aligning_{};
  Integers colliding_{};
};

}  // namespace
}  // namespace evocard::boids
