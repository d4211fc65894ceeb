#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "evocard/gp/options.hpp"
#include "folder_flags.hpp"

namespace evocard::cli {

/// The flags of every command that evolves something.
struct RunFlags {
  /// Set the defaults here before `add_to`. The flags then write into it.
  gp::Options options;
  FolderFlags folder = {};

  /// Adds --population, --generations, --seed, --threads, --config and, last, the folder's flags.
  Command& add_to(Command& command);

  /// The options as typed. As long as a copy of them lives, it holds the folder for a run that
  /// ends by writing `results` there.
  [[nodiscard]] gp::Options claim(std::vector<std::string> results,
                                  const std::filesystem::path& inside = {}) const;
};

/// The options with an observer that shows a progress bar. The bar goes after the last
/// generation, or with the last copy of the options.
gp::Options with_progress(gp::Options options, const std::string& label);

}  // namespace evocard::cli
