#pragma once

#include <cmath>

namespace evocard::boids {

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
  constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
  constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
  bool operator==(const Vec3&) const = default;
};

constexpr float squared_length(Vec3 v) { return v.x * v.x + v.y * v.y + v.z * v.z; }
inline float length(Vec3 v) { return std::sqrt(squared_length(v)); }

}  // namespace evocard::boids
