#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "folder_flags.hpp"

namespace evocard::cli {

/// Takes the folder for a command that sums up several runs in `results`. It is resumed only with
/// the same settings. Null without --out.
std::shared_ptr<RunFolder> claim_series_folder(const FolderFlags& flags,
                                               std::vector<std::string> results,
                                               const RunSettings& settings, int runs);

/// Writes each name's contents into the folder. Returns false if any write failed.
bool write_results(const RunFolder& folder,
                   std::span<const std::pair<std::string, std::string>> files);

}  // namespace evocard::cli
