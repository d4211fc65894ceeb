// How much of a run cannot be shared out, with trials of about the length of a pair of card games.
// Usage: [mpirun -n N] bench_scaling [THREADS [POPULATION TRIALS [FOLDER]]]
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "cpu_time.hpp"
#include "evocard/support/cluster.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using Clock = std::chrono::steady_clock;

namespace {

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

struct SlowChoices : testing::Choices {
  using Choices::Choices;
  mutable std::atomic<double> seconds_in_trials = 0;

  /// Takes from 0.1 to 0.9 ms.
  [[nodiscard]] double trial(const Genome& tree, const gp::Trial<Genome>& which) const {
    const double start = thread_seconds();
    const double length = Random(which.seed + tree.size()).uniform(1e-4, 9e-4);
    const double score = Choices::trial(tree, which);
    double spent = 0;
    while (spent < length) spent = thread_seconds() - start;
    seconds_in_trials += spent;
    return score;
  }
};

}  // namespace

int main(int argc, char** argv) try {
  const Cluster cluster;
  const auto argument = [&](int i, int otherwise) {
    return i < argc ? std::atoi(argv[i]) : otherwise;
  };
  const SlowChoices problem(128);
  const auto start = Clock::now();
  const double cpu_start = cpu_seconds();
  const auto result = gp::evolve(problem, problem.breeding(),
                                 {.population = argument(2, 60),
                                  .generations = 12,
                                  .threads = argument(1, 1),
                                  .trials = argument(3, 18),
                                  .folder = argc > 4 ? argv[4] : "",
                                  .overwrite = true});
  fmt::print(
      "{} trials in {:.3f} s; this process spent {:.3f} CPU s in trials and {:.4f} outside\n",
      result.evaluations, std::chrono::duration<double>(Clock::now() - start).count(),
      problem.seconds_in_trials.load(), cpu_seconds() - cpu_start - problem.seconds_in_trials);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
