#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <thread>

#include "network.hpp"

namespace evocard {

/// The tasks of one map that are still to do, for the threads of one rank. Each rank starts with a
/// share, and the first holds the rest. The others ask it for shares that shrink as the tasks run
/// out, so that there are few messages and all finish together.
class TaskSupply {
 public:
  TaskSupply(std::size_t count, network::Place place);

  /// Every thread must take tasks until there is none.
  std::optional<std::size_t> take();

  /// After a task has failed, no more are handed out.
  void give_up();

  /// Returns once every rank has been told that nothing is left.
  void finish();

 private:
  network::Share next_share();
  void answer_requests();
  void answer_during_long_tasks(const std::stop_token& stop);
  void refill();

  network::Place place_;
  std::mutex mutex_;
  network::Share left_;
  bool failed_ = false;

  // On the first rank.
  int ranks_asking_ = 0;
  // On the others.
  bool ask_ahead_ = false;
  bool asked_ = false;
  bool told_to_stop_ = false;

  std::jthread answerer_;  // Last, so that it is joined first.
};

}  // namespace evocard
