#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace evocard::agents {

/// The existing files that a command for /bin/sh names, but not those that it seems to write.
std::vector<std::filesystem::path> files_read_by(std::string_view command);

/// The command with *** for each word that might be a secret. What stays are the names of files,
/// options and variables, short words and small numbers.
std::string without_secrets(std::string_view command);

}  // namespace evocard::agents
