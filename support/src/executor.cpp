#include "evocard/support/executor.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <thread>

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "ranks.hpp"

namespace evocard {
namespace {

/// The tasks of one map that are still to do. The first rank holds them all. Its own threads take
/// one at a time; other ranks ask it for shares that shrink as the tasks run out, so that there
/// are few messages and all finish together.
class TaskSupply {
 public:
  explicit TaskSupply(std::size_t count) : place_(ranks::place()) {
    if (place_.rank != 0) return;
    left_.end = count;
    dealer_ = std::jthread([this] { deal(); });
  }

  std::optional<std::size_t> take() {
    const std::scoped_lock lock(mutex_);
    if (left_.first == left_.end && place_.rank != 0 && !told_to_stop_) {
      left_ = network::ask_first_rank(failed_);
      told_to_stop_ = left_.first == left_.end;
    }
    if (left_.first == left_.end) return std::nullopt;
    return left_.first++;
  }

  void give_up() {
    const std::scoped_lock lock(mutex_);
    failed_ = true;
    left_.first = left_.end;
  }

 private:
  /// Waiting inside MPI would spin, and take a core from the tasks.
  void deal() {
    using namespace std::chrono;
    const auto start = steady_clock::now();
    for (int asking = place_.ranks - 1; asking > 0;) {
      const auto request = network::poll_request();
      if (!request) {
        const nanoseconds thousandth = (steady_clock::now() - start) / 1000;
        std::this_thread::sleep_for(std::clamp<nanoseconds>(thousandth, 150us, 10ms));
        continue;
      }
      if (request->failed) give_up();
      const network::Share share = next_share();
      network::answer(request->rank, share);
      if (share.first == share.end) --asking;
    }
  }

  network::Share next_share() {
    const std::scoped_lock lock(mutex_);
    const std::uint64_t parts = 3 * static_cast<std::uint64_t>(place_.ranks);
    const std::uint64_t first = left_.first;
    left_.first += (left_.end - first + parts - 1) / parts;
    return {first, left_.first};
  }

  network::Place place_;
  std::mutex mutex_;
  network::Share left_;
  bool failed_ = false;
  bool told_to_stop_ = false;
  std::jthread dealer_;  // Last, so that it is joined first.
};

}  // namespace

struct Executor::Pool {
  explicit Pool(int threads) : arena(threads > 0 ? threads : tbb::task_arena::automatic) {
    // Tasks that wait for another program can use more threads than there are cores.
    if (threads > tbb::info::default_concurrency()) {
      beyond_cores.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
  }

  std::optional<tbb::global_control> beyond_cores;
  tbb::task_arena arena;
};

Executor::Executor(int threads) : pool_(threads == 1 ? nullptr : std::make_unique<Pool>(threads)) {}

Executor::~Executor() = default;

int Executor::threads() const { return pool_ ? pool_->arena.max_concurrency() : 1; }

void Executor::for_each_local(std::size_t count,
                              const std::function<void(std::size_t)>& task) const {
  const ranks::Alone alone(ranks::Alone::Work::same_on_every_rank);
  if (!pool_) {
    for (std::size_t index = 0; index < count; ++index) task(index);
    return;
  }
  pool_->arena.execute(
      [&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner()); });
}

bool Executor::spans_ranks() { return ranks::in_step(); }

void Executor::share_out(std::size_t count, const Produce& produce, const Consume& consume) const {
  // For each task done here: its index, how it ended, and its result or its exception's message.
  std::string done;
  {
    const ranks::Alone alone(ranks::Alone::Work::only_here);
    TaskSupply supply(count);
    std::mutex done_mutex;
    for_each_local(threads(), [&](std::size_t /*thread*/) {
      while (const auto index = supply.take()) {
        const auto [ending, bytes] = ranks::attempt([&] { return produce(*index); });
        const std::scoped_lock lock(done_mutex);
        wire::pack(std::pair(*index, ending), done);
        if (ending == ranks::Ending::returned) {
          done += bytes;
        } else {
          wire::pack(bytes, done);
          supply.give_up();
        }
      }
    });
  }
  const std::string all = network::gather_everywhere(done, ranks::place().ranks);
  for (std::string_view unread = all; !unread.empty();) {
    std::size_t index = 0;
    ranks::Report report;
    wire::unpack(unread, index);
    wire::unpack(unread, report.first);
    if (report.first == ranks::Ending::returned) {
      consume(index, unread);
    } else {
      wire::unpack(unread, report.second);
      ranks::result_or_throw(std::move(report));
    }
  }
}

}  // namespace evocard
