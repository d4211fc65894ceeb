// What the executor orders and what it does not. CI also runs these under ThreadSanitizer.
#include <atomic>
#include <cstddef>
#include <numeric>
#include <string>
#include <thread>
#include <vector>

#include "common/catch.hpp"
#include "evocard/support/executor.hpp"

namespace evocard {
namespace {

/// Makes two tasks overlap, so that they run on different threads. It orders no other memory.
void wait_for_the_other_task(std::atomic<int>& arrived) {
  arrived.fetch_add(1, std::memory_order_relaxed);
  while (arrived.load(std::memory_order_relaxed) < 2) std::this_thread::yield();
}

TEST_CASE("Each parallel loop sees what the caller and the loop before it wrote") {
  const Executor executor(2);
  std::vector<int> counts(2);
  for (int round = 0; round < 50; ++round) {
    const std::vector<int> before = counts;
    std::atomic<int> arrived = 0;
    executor.for_each_local(2, [&](std::size_t task) {
      wait_for_the_other_task(arrived);
      counts[task] = before[1 - task] + 1;
    });
  }
  CHECK(counts == std::vector{50, 50});
}

TEST_CASE("A map inside a task gives its results to that task") {
  const Executor executor(4);
  const auto sums = executor.map(40, [&](std::size_t outer) {
    const auto texts = executor.map(outer, [](std::size_t size) { return std::string(size, 'x'); });
    return std::accumulate(texts.begin(), texts.end(), std::string()).size();
  });
  for (std::size_t outer = 1; outer < sums.size(); ++outer)
    CHECK(sums[outer] == outer * (outer - 1) / 2);
}

// scripts/check_sanitizers.sh requires a report here, which shows that the executor's annotations
// do not hide races between tasks.
TEST_CASE("Two tasks that write one variable are a data race", "[.][deliberate_race]") {
  std::atomic<int> arrived = 0;
  int writes = 0;
  Executor(2).for_each_local(2, [&](std::size_t /*task*/) {
    wait_for_the_other_task(arrived);
    ++writes;
  });
  CHECK(writes > 0);
}

}  // namespace
}  // namespace evocard
