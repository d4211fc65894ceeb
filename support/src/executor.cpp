#include "evocard/support/executor.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "evocard/support/cluster.hpp"

namespace evocard {

struct Executor::Pool {
  tbb::task_arena arena;
};

Executor::Executor(int threads) {
  if (threads == 1) return;
  pool_.reset(new Pool{tbb::task_arena(threads > 0 ? threads : tbb::task_arena::automatic)});
}

Executor::~Executor() = default;

int Executor::threads() const { return pool_ ? pool_->arena.max_concurrency() : 1; }

void Executor::for_each_local(std::size_t count,
                              const std::function<void(std::size_t)>& task) const {
  if (!pool_) {
    for (std::size_t index = 0; index < count; ++index) task(index);
    return;
  }
  pool_->arena.execute(
      [&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner()); });
}

bool Executor::spans_ranks() { return false; }

void Executor::share_out(std::size_t count, const Produce& produce, const Consume& consume) const {
  for_each_local(count, [&](std::size_t index) {
    std::string bytes;
    produce(index, bytes);
    std::string_view unread = bytes;
    consume(index, unread);
  });
}

std::string on_first_rank(const std::function<std::string()>& action) { return action(); }

}  // namespace evocard
