#include "evocard/support/embedded.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace evocard {

std::string_view embedded_file(std::span<const EmbeddedFile> files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw std::logic_error("not built in: " + std::string(name));
  return found->bytes;
}

}  // namespace evocard
