#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace evocard {

/// Like read_bytes, for a file that the reader has claimed as its output.
std::string read_own_file(const std::filesystem::path& path, std::size_t limit);

/// Like write_file. The old file becomes `backup`, if that is given, once the new one is whole.
void replace_file(const std::filesystem::path& path, std::string_view bytes,
                  const std::filesystem::path& backup);

}  // namespace evocard
