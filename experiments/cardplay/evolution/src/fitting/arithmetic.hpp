#pragma once

#include <cstddef>
#include <cstring>

namespace evocard::cardplay {

using FloatLanes [[gnu::vector_size(16)]] = float;
constexpr std::size_t lane_count = sizeof(FloatLanes) / sizeof(float);

constexpr std::size_t in_whole_lanes(std::size_t count) {
  return (count + lane_count - 1) / lane_count * lane_count;
}

/// `sums += factor * values`, for a count of whole lanes.
inline void add_scaled(float* sums, float factor, const float* values, std::size_t count) {
  for (std::size_t at = 0; at < count; at += lane_count) {
    FloatLanes sum;
    FloatLanes value;
    std::memcpy(&sum, sums + at, sizeof sum);
    std::memcpy(&value, values + at, sizeof value);
    sum += factor * value;
    std::memcpy(sums + at, &sum, sizeof sum);
  }
}

}  // namespace evocard::cardplay
