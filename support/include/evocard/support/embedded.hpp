#pragma once

#include <span>
#include <string_view>

namespace evocard {

/// A file that the build compiled into the program; see cmake/Embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// The bytes of the file with that name, which must be there.
std::string_view embedded_file(std::span<const EmbeddedFile> files, std::string_view name);

}  // namespace evocard
