#pragma once

#include <string>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/gp/tree_io.hpp"
#include "gp/problems.hpp"

namespace evocard::testing {

inline gp::Options resumable(const std::string& folder, int generations) {
  return {.population = 8,
          .generations = generations,
          .threads = 1,
          .trials = 5,
          .folder = folder,
          .resume = true};
}

inline gp::Result<gp::Tree> evolve_policy(const gp::Options& options) {
  const Choices problem(8);
  auto result = evolve(problem, problem.breeding(), options);
  save_tree(options.folder / "best.json", problem.primitives, {result.best, result.settings});
  return result;
}

/// All the files that a run leaves, end to end.
inline std::string files_of_run(const std::string& folder) {
  std::string all;
  for (const char* name : {"/checkpoint.bin", "/checkpoint.previous.bin", "/history.csv",
                           "/settings.json", "/best.json"}) {
    all += contents(folder + name);
  }
  REQUIRE(all.size() > 500);
  return all;
}

}  // namespace evocard::testing
