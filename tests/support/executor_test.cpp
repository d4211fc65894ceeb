#include "evocard/support/executor.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "common/catch.hpp"
#include "evocard/support/error.hpp"

using namespace evocard;

namespace {
struct Plain {
  int number;
};
}  // namespace
static_assert(Transferable<Plain> && Transferable<std::pair<int, std::vector<std::string>>>);
static_assert(!Transferable<const char*> && !Transferable<std::vector<Plain>>);

TEST_CASE("Results come back in order, and a task's exception is thrown again") {
  const Executor executor(GENERATE(1, 2));
  CHECK(executor.map(4, [](std::size_t i) { return std::string(i, 'x'); }) ==
        std::vector<std::string>{"", "x", "xx", "xxx"});
  const auto fails_once = [](std::size_t i) { return i == 5 ? throw InputError("task {}", i) : i; };
  CHECK_THROWS_AS(executor.map(9, fails_once), InputError);
}

TEST_CASE("As many tasks run at once as there are threads, whatever the cores") {
  constexpr int threads = 5;
  std::atomic<int> arrived = 0;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  const auto seen = Executor(threads).map(threads, [&](std::size_t /*task*/) {
    for (++arrived; arrived < threads && std::chrono::steady_clock::now() < deadline;) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return arrived.load();
  });
  CHECK(seen == std::vector(threads, threads));
}

TEST_CASE("Nested results survive the journey between ranks") {
  using Parcel = std::tuple<int, std::vector<std::string>, std::pair<double, std::vector<int>>>;
  const Parcel sent{7, {"", "two"}, {0.5, {1, 2, 3}}};
  Parcel received;
  from_bytes(to_bytes(sent), received);
  CHECK(received == sent);
  CHECK_THROWS_AS(from_bytes(to_bytes(sent, 1), received), cereal::Exception);
  CHECK_THROWS_AS(from_bytes(to_bytes(7), received), cereal::Exception);
}
