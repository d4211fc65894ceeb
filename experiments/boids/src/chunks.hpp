#pragma once

#include <algorithm>
#include <concepts>

#include "evocard/support/executor.hpp"

namespace evocard::boids {

/// Shares [0, count) among the threads, in ranges that do not depend on how many there are.
void for_each_chunk(const Executor& executor, std::size_t count, std::size_t chunk,
                    const std::invocable<std::size_t, std::size_t> auto& work) {
  if (count <= chunk) return work(0, count);
  executor.for_each_local((count + chunk - 1) / chunk, [&](std::size_t index) {
    work(index * chunk, std::min((index + 1) * chunk, count));
  });
}

}  // namespace evocard::boids
