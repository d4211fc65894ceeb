#pragma once

#include <cstdint>

#include "evocard/gp/tree.hpp"

/// The built-in functions on a vector of floats. They use only operations that IEEE 754 defines
/// exactly, so every width, processor and compiler gives the same bits.
namespace evocard::gp::lanes {

inline constexpr float least_divisor = 1e-6F;
inline constexpr float least_log_argument = 1e-30F;

template <int count>
struct Vectors {
  // NOLINTBEGIN(modernize-use-using): GCC drops the attribute from a dependent `using`.
  typedef float Floats __attribute__((vector_size(4 * count)));
  typedef std::uint32_t Bits __attribute__((vector_size(4 * count)));
  // NOLINTEND(modernize-use-using)
};

template <class V>
using BitsOf = typename Vectors<sizeof(V) / sizeof(float)>::Bits;

template <class V>
[[gnu::always_inline]] inline V all(float value) {
  return value - V{};
}

// Where `a` is NaN, these two give `b`.
template <class V>
[[gnu::always_inline]] inline V min(V a, V b) {
  return a < b ? a : b;
}

template <class V>
[[gnu::always_inline]] inline V max(V a, V b) {
  return a > b ? a : b;
}

template <class V>
[[gnu::always_inline]] inline V abs(V a) {
  return V(BitsOf<V>(a) & 0x7FFFFFFFU);
}

template <class V>
[[gnu::always_inline]] inline V divide(V a, V b) {
  return abs(b) < least_divisor ? all<V>(1) : a / b;
}

template <class V>
[[gnu::always_inline]] inline V sqrt(V a) {
  a = abs(a);
  V root{};
#pragma GCC unroll 8
  for (unsigned i = 0; i < sizeof(V) / sizeof(float); ++i) root[i] = __builtin_sqrtf(a[i]);
  return root;
}

/// ln 2 in two parts; the first has so few bits that its product with an exponent is exact.
inline constexpr float ln2_high = 45426.0F / 65536;
inline constexpr float ln2_low = static_cast<float>(0.6931471805599453 - 45426.0 / 65536);

/// Adding this rounds a small float to a whole number, which is then in the sum's low bits.
inline constexpr float rounder = 0x1.8p23F;
inline constexpr std::uint32_t rounder_bits = 0x4B400000;

/// e^a = 2^n e^r with |r| <= ln 2 / 2, where seven terms of Taylor's series are enough.
template <class V>
[[gnu::always_inline]] inline V exp(V a) {
  a = max(min(a, all<V>(42)), all<V>(-80));
  const V shifted = a * 1.44269504F + rounder;
  const V n = shifted - rounder;
  const V r = a - n * ln2_high - n * ln2_low;
  const V r2 = r * r;
  const V tail = (r * (1.0F / 6) + 0.5F) +
                 r2 * ((r * (1.0F / 120) + 1.0F / 24) + r2 * (r * (1.0F / 5040) + 1.0F / 720));
  return V(BitsOf<V>(1 + (r + r2 * tail)) + (BitsOf<V>(shifted) << 23));
}

/// |a| = 2^n m with m within a factor of sqrt 2 of 1, and ln m = 2 artanh((m - 1) / (m + 1)).
template <class V>
[[gnu::always_inline]] inline V log(V a) {
  constexpr std::uint32_t one = 0x3F800000;
  constexpr std::uint32_t root_of_half = 0x3F3504F3;
  a = abs(a);
  const BitsOf<V> moved = BitsOf<V>(a) + (one - root_of_half);
  const V n = V((moved >> 23) + (rounder_bits - 127)) - rounder;
  const V m = V((moved & 0x7FFFFFU) + root_of_half);
  const V s = (m - 1) / (m + 1);
  const V s2 = s * s;
  const V series = 2 + s2 * (2.0F / 3 + s2 * (2.0F / 5 + s2 * (2.0F / 7 + s2 * (2.0F / 9))));
  return a >= least_log_argument ? n * ln2_high + (s * series + n * ln2_low) : V{};
}

}  // namespace evocard::gp::lanes
