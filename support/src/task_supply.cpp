#include "task_supply.hpp"

#include <chrono>
#include <condition_variable>

namespace evocard {
namespace {

std::uint64_t length(network::Share share) { return share.end - share.first; }

}  // namespace

TaskSupply::TaskSupply(std::size_t count, network::Place place) : place_(place), left_{0, count} {
  // All ranks work out the same first shares, so none begins by waiting.
  network::Share own;
  for (int rank = 1; rank < place.ranks; ++rank) {
    if (const network::Share share = next_share(); rank == place.rank) own = share;
  }
  if (place.rank == 0) {
    ranks_asking_ = place.ranks - 1;
    answerer_ =
        std::jthread([this](const std::stop_token& stop) { answer_during_long_tasks(stop); });
  } else {
    left_ = own;
    ask_ahead_ = length(own) > 1;
  }
}

std::optional<std::size_t> TaskSupply::take() {
  const std::scoped_lock lock(mutex_);
  if (place_.rank != 0) refill();
  std::optional<std::size_t> task;
  if (length(left_) > 0) task = left_.first++;
  if (place_.rank == 0) answer_requests();
  // Asking ahead hides the wait for the answer, but near the end it would hoard the last tasks.
  if (ask_ahead_ && !asked_ && length(left_) <= 1) {
    network::ask_first_rank(failed_);
    asked_ = true;
  }
  return task;
}

void TaskSupply::give_up() {
  const std::scoped_lock lock(mutex_);
  failed_ = true;
  left_.first = left_.end;
}

void TaskSupply::finish() {
  answerer_ = {};
  // Waiting inside MPI would spin, and might take a core from a rank that is still at work.
  for (answer_requests(); ranks_asking_ > 0; answer_requests()) {
    std::this_thread::sleep_for(std::chrono::microseconds(20));
  }
}

network::Share TaskSupply::next_share() {
  const std::uint64_t parts = 3 * static_cast<std::uint64_t>(place_.ranks);
  const std::uint64_t first = left_.first;
  left_.first += (length(left_) + parts - 1) / parts;
  return {first, left_.first};
}

void TaskSupply::answer_requests() {
  while (ranks_asking_ > 0) {
    const auto request = network::poll_request();
    if (!request) return;
    if (request->failed) left_.first = left_.end;
    const network::Share share = next_share();
    network::answer(request->rank, share);
    if (length(share) == 0) --ranks_asking_;
  }
}

void TaskSupply::answer_during_long_tasks(const std::stop_token& stop) {
  std::condition_variable_any alarm;
  std::unique_lock lock(mutex_);
  while (!alarm.wait_for(lock, stop, std::chrono::milliseconds(2),
                         [&] { return stop.stop_requested(); })) {
    answer_requests();
  }
}

void TaskSupply::refill() {
  while (length(left_) == 0 && !told_to_stop_) {
    if (!asked_) network::ask_first_rank(failed_);
    const network::Share share = network::await_answer();
    asked_ = false;
    told_to_stop_ = length(share) == 0;
    ask_ahead_ = length(share) > 1;
    if (!failed_) left_ = share;
  }
}

}  // namespace evocard
