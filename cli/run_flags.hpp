#pragma once

#include <string>

#include "command.hpp"
#include "evocard/gp/options.hpp"

namespace evocard::cli {

/// The flags of every command that evolves something.
struct RunFlags {
  /// Set the defaults here before `add_to`. The flags then write into it.
  gp::Options options;
  std::string out;

  /// Adds --population, --generations, --seed, --threads, --config, --resume, --overwrite and,
  /// last, so that
  /// `.required()` may follow, --out.
  Command& add_to(Command& command);

  /// The options as typed, with an observer that shows a progress bar. The bar goes after the last
  /// generation, or with the last copy of the options.
  [[nodiscard]] gp::Options with_progress(const std::string& label) const;
};

}  // namespace evocard::cli
