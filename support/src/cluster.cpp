#include "evocard/support/cluster.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include <fcntl.h>
#include <unistd.h>

#include "evocard/support/error.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/serialization.hpp"
#include "ranks.hpp"

namespace evocard {
namespace {

network::Place own_place;
std::atomic<int> working_alone = 0;
std::atomic<int> working_only_here = 0;
int unmuted_errors = STDERR_FILENO;

/// A program that a rank starts inherits the launcher's variables, but is no rank itself.
constexpr const char* inside_rank = "EVOCARD_INSIDE_RANK";

bool started_as_rank() {
  const auto is_set = [](const char* name) { return std::getenv(name) != nullptr; };
  return !is_set(inside_rank) &&
         (is_set("OMPI_COMM_WORLD_SIZE") || is_set("PMIX_RANK") || is_set("PMI_RANK"));
}

void mute_output() {
  unmuted_errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

}  // namespace

Cluster::Cluster() {
  if (!started_as_rank()) return;
  setenv(inside_rank, "1", 1);
  own_place = network::join();
  joined_ = true;
  if (own_place.rank != 0) mute_output();
}

Cluster::~Cluster() {
  if (!joined_) return;
  if (std::uncaught_exceptions() > 0) {
    report_failure("", EXIT_FAILURE);
    return;
  }
  // mpirun ends every rank once one has left with a status, so output goes first.
  std::fflush(nullptr);
  network::leave(std::chrono::steady_clock::duration::max());
  own_place.ranks = 1;
}

void Cluster::report_failure(std::string_view message, int status) {
  std::fwrite(message.data(), 1, message.size(), stderr);
  std::fflush(nullptr);
  if (!std::exchange(joined_, false)) return;
  own_place.ranks = 1;
  if (network::leave(std::chrono::seconds(3))) return;
  if (own_place.rank != 0) {
    dprintf(unmuted_errors, "rank %d: %.*s", own_place.rank, static_cast<int>(message.size()),
            message.data());
  }
  network::abort_all(status);
}

std::string on_first_rank(const std::function<std::string()>& action) {
  if (!ranks::in_step()) return action();
  std::string bytes;
  if (own_place.rank == 0) {
    const ranks::Alone alone(ranks::Alone::Work::only_here);
    bytes = to_bytes(ranks::attempt(action));
  }
  ranks::Report report;
  from_bytes(network::broadcast_from_first(std::move(bytes)), report);
  return ranks::result_or_throw(std::move(report));
}

namespace ranks {

network::Place place() { return own_place; }
bool in_step() { return own_place.ranks > 1 && working_alone == 0; }
bool writes_files() { return own_place.rank == 0 || working_only_here > 0; }

Alone::Alone(Work work) : work_(work) {
  ++working_alone;
  if (work_ == Work::only_here) ++working_only_here;
}

Alone::~Alone() {
  --working_alone;
  if (work_ == Work::only_here) --working_only_here;
}

Report attempt(const std::function<std::string()>& action) {
  try {
    return {Ending::returned, action()};
  } catch (const InputError& error) {
    return {Ending::input_error, error.what()};
  } catch (const Interrupted& error) {
    return {Ending::interrupted, error.what()};
  } catch (const std::exception& error) {
    return {Ending::other_error, error.what()};
  }
}

std::string result_or_throw(Report report) {
  switch (report.first) {
    case Ending::input_error: throw InputError("{}", report.second);
    case Ending::interrupted: throw Interrupted(report.second);
    case Ending::other_error: throw std::runtime_error(report.second);
    case Ending::returned: break;
  }
  return std::move(report.second);
}

}  // namespace ranks
}  // namespace evocard
