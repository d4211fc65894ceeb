#include "run_flags.hpp"

#include <memory>
#include <optional>

#include <fmt/core.h>

#include "output.hpp"

namespace evocard::cli {

Command& RunFlags::add_to(Command& command) {
  command.option("--population", options.population, {2, 1'000'000}, "Individuals in a generation")
      .option("--generations", options.generations, {1, 100'000'000},
              "Generations, counting the first, random one")
      .seed(options.seed)
      .threads(options.threads)
      .config();
  return folder.add_to(command);
}

gp::Options RunFlags::claim(std::vector<std::string> results,
                            const std::filesystem::path& inside) const {
  gp::Options typed = options;
  typed.claimed_folder = folder.claim(std::move(results), inside);
  if (typed.claimed_folder) typed.folder = typed.claimed_folder->path();
  return typed;
}

gp::Options with_progress(gp::Options options, const std::string& label) {
  options.observer = [bar = std::make_shared<std::optional<ProgressBar>>(label),
                      total = options.generations](const gp::Generation& generation) {
    if (generation.number == total) bar->reset();
    if (!*bar) return;
    (*bar)->show(generation.number, total, fmt::format("best {:.4g}", generation.best_fitness));
  };
  return options;
}

}  // namespace evocard::cli
