#pragma once

#include <algorithm>

// Arithmetic that gives the same bits on every processor, which the mathematical library does not
// promise.
namespace evocard {

/// e^x, within a percent for |x| up to 4.
inline float rough_exp(float x) {
  float power = 1 + std::clamp(x, -30.0F, 30.0F) / 1024;
  for (int squarings = 0; squarings < 10; ++squarings) power *= power;
  return power;
}

namespace detail {
#ifdef __x86_64__
[[gnu::target("avx2"), gnu::flatten]] void run_with_avx2(const auto& work) { work(); }
#endif
}  // namespace detail

/// Runs `work`, and what it inlines, as code for AVX2 if the processor has that. The operations
/// stay the same, since AVX2 has no fused multiply-add.
void with_widest_vectors(const auto& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return detail::run_with_avx2(work);
#endif
  work();
}

}  // namespace evocard
