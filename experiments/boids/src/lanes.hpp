#pragma once

#include <cstdint>

#include "evocard/boids/grid.hpp"

// A number for each boid of a squad. Only operations that IEEE 754 defines exactly are used, so
// every processor gives the same bits. This is compiled once for each instruction set, so all of it
// is always inlined.
namespace evocard::boids {

using Floats = float __attribute__((vector_size(4 * Grid::squad_size)));
/// A comparison gives -1 where it holds, and 0 elsewhere.
using Integers = std::int32_t __attribute__((vector_size(4 * Grid::squad_size)));

[[gnu::always_inline]] inline Floats in_all_lanes(float value) { return value - Floats{}; }

[[gnu::always_inline]] inline Floats where(const Integers& holds, const Floats& values) {
  return Floats(holds & Integers(values));
}

[[gnu::always_inline]] inline bool in_any_lane(const Integers& holds) {
#ifdef __AVX2__
  return __builtin_ia32_movmskps256(Floats(holds)) != 0;
#else
  return (holds[0] | holds[1] | holds[2] | holds[3] | holds[4] | holds[5] | holds[6] | holds[7]) !=
         0;
#endif
}

struct Vectors {
  Floats x;
  Floats y;
  Floats z;

  [[gnu::always_inline]] Vectors operator+(const Vectors& other) const {
    return {x + other.x, y + other.y, z + other.z};
  }
  [[gnu::always_inline]] Vectors operator-(const Vectors& other) const {
    return {x - other.x, y - other.y, z - other.z};
  }
  [[gnu::always_inline]] Vectors operator*(const Floats& factor) const {
    return {x * factor, y * factor, z * factor};
  }
};

[[gnu::always_inline]] inline Vectors in_all_lanes(const Vec3& one) {
  return {in_all_lanes(one.x), in_all_lanes(one.y), in_all_lanes(one.z)};
}

[[gnu::always_inline]] inline Vectors where(const Integers& holds, const Vectors& values) {
  return {where(holds, values.x), where(holds, values.y), where(holds, values.z)};
}

[[gnu::always_inline]] inline Floats squared_length(const Vectors& v) {
  return v.x * v.x + v.y * v.y + v.z * v.z;
}

[[gnu::always_inline]] inline Floats length(const Vectors& v) {
  const Floats squared = squared_length(v);
  Floats root{};
#pragma GCC unroll 8
  for (int lane = 0; lane < Grid::squad_size; ++lane) root[lane] = __builtin_sqrtf(squared[lane]);
  return root;
}

[[gnu::always_inline]] inline Vectors with_length_between(const Vectors& vectors, float least,
                                                          float most) {
  const Floats size = length(vectors);
  const Floats wanted = size < least  ? in_all_lanes(least)
                        : size > most ? in_all_lanes(most)
                                      : size;
  return vectors * where(size > 0, wanted / size);
}

}  // namespace evocard::boids
