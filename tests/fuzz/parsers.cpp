#include "fuzz/parsers.hpp"

#include <filesystem>
#include <stdexcept>

#include "evocard/support/files.hpp"

namespace evocard::fuzz {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

Texts files_in(std::string_view folder, std::string_view part_of_name) {
  Texts texts;
  const std::filesystem::path root(EVOCARD_SOURCE_DIR);
  for (const auto& file : std::filesystem::recursive_directory_iterator(root / folder)) {
    const bool is_named = file.path().filename().string().find(part_of_name) != std::string::npos;
    if (file.is_regular_file() && is_named) texts.push_back(read_bytes(file, mebibyte));
  }
  return texts;
}

}  // namespace evocard::fuzz
