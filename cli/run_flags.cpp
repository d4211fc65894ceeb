#include "run_flags.hpp"

#include <memory>
#include <optional>

#include <fmt/core.h>

#include "output.hpp"

namespace evocard::cli {

Command& RunFlags::add_to(Command& command) {
  return command
      .option("--population", options.population, {2, 1'000'000}, "Individuals in a generation")
      .option("--generations", options.generations, {1, 100'000'000},
              "Generations, counting the first, random one")
      .seed(options.seed)
      .threads(options.threads)
      .config()
      .flag("--resume", options.resume, "Go on with the run in --out, or extend it")
      .flag("--overwrite", options.overwrite, "Replace the run in --out")
      .option("--out", out, "The folder for results, history and checkpoints");
}

gp::Options RunFlags::with_progress(const std::string& label) const {
  gp::Options typed = options;
  typed.folder = out;
  typed.observer = [bar = std::make_shared<std::optional<ProgressBar>>(label),
                    total = options.generations](const gp::Generation& generation) {
    if (generation.number == total) bar->reset();
    if (!*bar) return;
    (*bar)->show(generation.number, total, fmt::format("best {:.4g}", generation.best_fitness));
  };
  return typed;
}

}  // namespace evocard::cli
