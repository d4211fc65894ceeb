#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>
#include <vector>

namespace evocard {

/// Runs independent tasks on threads. Results come back in the order of the tasks, so they do not
/// depend on scheduling.
class Executor {
 public:
  /// Zero threads means one for each core.
  explicit Executor(int threads = 0);
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  ~Executor();

  [[nodiscard]] int threads() const;

  /// {task(0), ..., task(count - 1)}. Tasks are handed out one at a time, so they may be of very
  /// uneven length. The first exception is thrown again here.
  template <std::invocable<std::size_t> Task>
  auto map(std::size_t count, const Task& task) const {
    using Result = std::invoke_result_t<Task, std::size_t>;
    static_assert(!std::same_as<Result, bool>, "threads cannot share a vector<bool>");
    std::vector<Result> results(count);
    for_each_local(count, [&](std::size_t index) { results[index] = task(index); });
    return results;
  }

  /// Runs every task in this process, for tasks that work through side effects.
  void for_each_local(std::size_t count, const std::function<void(std::size_t)>& task) const;

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace evocard
