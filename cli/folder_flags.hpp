#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "command.hpp"
#include "evocard/support/run_folder.hpp"

namespace evocard::cli {

/// The flags of a command that can keep its run in a folder.
struct FolderFlags {
  std::string out;
  bool resume = false;
  bool overwrite = false;

  /// Adds --resume, --overwrite and, last, so that `.required()` may follow, --out.
  Command& add_to(Command& command);

  /// Locks the folder, or one inside it, for a run that ends by writing `results` there. Null
  /// without --out.
  [[nodiscard]] std::shared_ptr<RunFolder> claim(std::vector<std::string> results,
                                                 const std::filesystem::path& inside = {}) const;
};

}  // namespace evocard::cli
