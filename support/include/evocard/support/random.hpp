#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <ranges>
#include <utility>

namespace evocard {

using Seed = std::uint64_t;

/// The SplitMix64 finaliser: a bijection in which every input bit moves every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The seed of the stream at a path such as (generation, individual, game). Work that is seeded by
/// its path gives the same result on whichever thread or rank it runs.
constexpr Seed derive_seed(Seed seed, std::integral auto... path) {
  ((seed = scramble(scramble(seed + 0x9e3779b97f4a7c15) + static_cast<std::uint64_t>(path))), ...);
  return seed;
}

/// An eight-byte generator (SplitMix64) whose draws are the same on every compiler. It is a uniform
/// random bit generator, so Boost.Random's distributions take it.
class Random {
 public:
  using result_type = std::uint64_t;

  constexpr explicit Random(Seed seed) : state_(scramble(seed)) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
  constexpr result_type operator()() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform in [0, count), for a count from 1 to 2^32. The bias is below count / 2^32.
  template <std::integral Count>
  constexpr Count below(Count count) {
    return static_cast<Count>(((*this)() >> 32) * static_cast<std::uint64_t>(count) >> 32);
  }

  /// Uniform in [low, high).
  constexpr double uniform(double low = 0, double high = 1) {
    return low + (high - low) * (static_cast<double>((*this)() >> 11) * 0x1p-53);
  }

  constexpr bool chance(double probability) { return uniform() < probability; }

  double normal(double mean = 0, double deviation = 1);

  template <std::ranges::random_access_range Range>
  constexpr decltype(auto) pick(Range& range) {
    return std::ranges::begin(range)[below(std::ranges::ssize(range))];
  }

  template <std::ranges::random_access_range Range>
  constexpr void shuffle(Range&& range) {
    const auto first = std::ranges::begin(range);
    for (auto left = std::ranges::ssize(range); left > 1; --left) {
      std::ranges::iter_swap(first + (left - 1), first + below(left));
    }
  }

  bool operator==(const Random&) const = default;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(state_);
  }

 private:
  std::uint64_t state_;
};

}  // namespace evocard
