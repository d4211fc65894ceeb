#include "evocard/support/cluster.hpp"

#include <cstdlib>
#include <map>
#include <thread>

#include <unistd.h>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/executor.hpp"
#include "gp/every_method.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using namespace evocard::gp;
using namespace evocard::testing;

#ifdef EVOCARD_MPIRUN
namespace {

/// Runs one of the hidden cases below as three ranks, which talk over the loopback only.
Finished on_three_ranks(const std::string& hidden_case, const std::string& folder) {
  return run_process({EVOCARD_MPIRUN,
                      "--allow-run-as-root",
                      "--oversubscribe",
                      "-n",
                      "3",  //
                      "--mca",
                      "btl",
                      "self,tcp",
                      "--mca",
                      "btl_tcp_if_include",
                      "lo",  //
                      "--mca",
                      "oob_tcp_if_include",
                      "lo",
                      "--timeout",
                      "120",  //
                      "-x",
                      "RUN_FOLDER=" + folder,
                      "-x",
                      "ASAN_OPTIONS=detect_leaks=0",
                      std::filesystem::read_symlink("/proc/self/exe"),
                      hidden_case});
}

void evolve_in_two_parts(const std::filesystem::path& folder, int threads) {
  const Choices problem;
  Options options{
      .population = 16, .generations = 2, .threads = threads, .trials = 6, .folder = folder};
  evolve(problem, problem.breeding(), options);
  options.generations = 4;
  options.resume = true;
  const auto result = evolve(problem, problem.breeding(), options);
  save_tree(folder / "best.json", problem.primitives, {result.best, result.settings});
}

}  // namespace

TEST_CASE("rank that works", "[.]") {
  const Cluster cluster;
  const Executor executor(2);
  // The first rank is held up, and must still hand out nearly all tasks to the other two.
  const std::string first = on_first_rank([] { return std::to_string(getpid()); });
  const auto processes = executor.map(90, [&](std::size_t task) {
    const std::string process = std::to_string(getpid());
    if (process == first) std::this_thread::sleep_for(std::chrono::seconds(1));
    return std::pair(process, executor.map(2, [&](std::size_t i) { return task + i; }));
  });
  std::map<std::string, int> tasks_done;
  for (const auto& [process, nested] : processes) ++tasks_done[process];
  CHECK(tasks_done[first] < 15);
  CHECK(tasks_done.size() == 3);
  CHECK(processes.back().second == std::vector<std::size_t>{89, 90});
  // cereal cannot save this, so it travels as its bytes.
  CHECK(executor.map(9, [](std::size_t task) { return Interval{0, 0.5 * task}; }).back().high == 4);
  CHECK(executor.map(0, [](std::size_t task) { return task; }).empty());

  for (const std::size_t failing : {0, 9, 39}) {
    const auto fails_once = [&](std::size_t task) {
      return task == failing ? throw InputError("task {}", task) : task;
    };
    CHECK_THROWS_AS(executor.map(40, fails_once), InputError);
  }
  const char* folder = std::getenv("RUN_FOLDER");
  REQUIRE(folder != nullptr);
  evolve_in_two_parts(folder, 2);
  CHECK_THROWS_WITH(evolve_in_two_parts(folder, 2), mentions("already holds a run"));
  for (const auto& [name, run] : every_method()) {
    run({.generations = 4, .threads = 1, .folder = std::filesystem::path(folder) / name});
  }
  std::puts("said by every rank");
}

TEST_CASE("rank that fails alone", "[.]") {
  Cluster cluster;
  const char* rank = std::getenv("OMPI_COMM_WORLD_RANK");
  if (rank != nullptr && std::string(rank) == "1") cluster.report_failure("no deck here\n", 2);
  CHECK(Executor(1).map(4, [](std::size_t task) { return task; }).empty());
}

TEST_CASE("Three ranks share the work, print once, and write the bytes of one process") {
  const Scratch scratch;
  const Finished ranks = on_three_ranks("rank that works", scratch / "ranks");
  INFO(ranks.out << ranks.err);
  REQUIRE(ranks.status == 0);
  CHECK_THAT(ranks.out, mentions("said by every rank"));
  CHECK(ranks.out.find("said by") == ranks.out.rfind("said by"));
  evolve_in_two_parts(scratch / "alone", 1);
  for (const std::string file : {"best.json", "history.csv", "checkpoint.bin", "settings.json"}) {
    CHECK_FALSE(contents(scratch / ("ranks/" + file)).empty());
    CHECK(contents(scratch / ("ranks/" + file)) == contents(scratch / ("alone/" + file)));
  }
  for (const auto& [name, run] : every_method()) {
    INFO(name);
    run({.generations = 4, .threads = 1, .folder = scratch / name});
    CHECK((saved_run(scratch / ("ranks/" + name)) == saved_run(scratch / name)));
  }
}

TEST_CASE("A rank that fails alone says why, and ends the others") {
  const Finished ranks = on_three_ranks("rank that fails alone", "");
  CHECK(ranks.status == 2);
  CHECK_THAT(ranks.err, mentions("rank 1: no deck here"));
}
#endif
