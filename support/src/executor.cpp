#include "evocard/support/executor.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace evocard {

struct Executor::Pool {
  tbb::task_arena arena;
};

Executor::Executor(int threads)
    : pool_(new Pool{tbb::task_arena(threads > 0 ? threads : tbb::task_arena::automatic)}) {}

Executor::~Executor() = default;

int Executor::threads() const { return pool_->arena.max_concurrency(); }

void Executor::for_each_local(std::size_t count,
                              const std::function<void(std::size_t)>& task) const {
  pool_->arena.execute(
      [&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner()); });
}

}  // namespace evocard
