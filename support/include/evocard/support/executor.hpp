#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "evocard/support/serialization.hpp"

namespace evocard {

/// What a task may return, since it may have run on another machine: a trivially copyable value
/// with no pointers in it, or whatever cereal can save.
template <class Value>
concept Transferable =
    Serializable<Value> || (std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value> &&
                            std::default_initializable<Value>);

/// Runs independent tasks on threads and, under mpirun, on every rank. Results come back in the
/// order of the tasks, so they do not depend on scheduling.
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
  /// Under mpirun every rank must make the same call. Each runs some of the tasks and gets all the
  /// results, so a task must work through its result alone. A map inside a task stays on its rank.
  template <std::invocable<std::size_t> Task>
    requires Transferable<std::invoke_result_t<Task, std::size_t>>
  auto map(std::size_t count, const Task& task) const {
    using Result = std::invoke_result_t<Task, std::size_t>;
    static_assert(!std::same_as<Result, bool>, "threads cannot share a vector<bool>");
    std::vector<Result> results(count);
    if (spans_ranks()) {
      const auto produce = [&](std::size_t index) {
        Result result = task(index);
        return to_bytes(in_transit(result));
      };
      share_out(count, produce, [&](std::size_t index, std::string_view bytes) {
        from_bytes(bytes, in_transit(results[index]));
      });
    } else {
      for_each_local(count, [&](std::size_t index) { results[index] = task(index); });
    }
    return results;
  }

  /// Runs every task in this process, for tasks that work through side effects.
  void for_each_local(std::size_t count, const std::function<void(std::size_t)>& task) const;

 private:
  using Produce = std::function<std::string(std::size_t)>;
  using Consume = std::function<void(std::size_t, std::string_view)>;

  /// All ranks run one program, so a plain value can travel as its own bytes.
  template <class Value>
  static decltype(auto) in_transit(Value& value) {
    if constexpr (Serializable<Value>) {
      return value;
    } else {
      return cereal::binary_data(reinterpret_cast<char*>(&value), sizeof value);
    }
  }

  static bool spans_ranks();
  void share_out(std::size_t count, const Produce& produce, const Consume& consume) const;

  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace evocard
