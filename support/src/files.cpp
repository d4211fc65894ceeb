#include "evocard/support/detail/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <boost/locale/encoding_utf.hpp>
#include <unistd.h>

#include "evocard/support/error.hpp"
#include "ranks.hpp"

namespace evocard {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

bool write_all(const File& file, std::string_view bytes) {
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fflush(file.get()) == 0;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& path, std::size_t limit) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw InputError("{}: cannot open: {}", path.string(), std::strerror(errno));
  const auto too_large = [&] {
    return InputError("{}: larger than the limit of {} KiB", path.string(), limit / kibibyte);
  };
  if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) > limit)
    throw too_large();
  std::string bytes;
  std::array<char, 64 * kibibyte> block{};
  // Read in blocks, since a pipe has no size to ask for.
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    bytes.append(block.data(), count);
    if (bytes.size() > limit) throw too_large();
  }
  if (std::ferror(file.get()) != 0) {
    throw InputError("{}: cannot read: {}", path.string(), std::strerror(errno));
  }
  if (bytes.empty()) throw InputError("{}: the file is empty", path.string());
  return bytes;
}

std::string read_text(const std::filesystem::path& path, std::size_t limit) {
  namespace conv = boost::locale::conv;
  try {
    std::string text = conv::utf_to_utf<char>(read_bytes(path, limit), conv::stop);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
  } catch (const conv::conversion_error&) {
    throw InputError("{}: not UTF-8 text; if it is text, save it as UTF-8", path.string());
  }
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  if (!ranks::writes_files()) return;
  const auto failure = [&] {
    return InputError("{}: cannot write: {}", path.string(), std::strerror(errno));
  };
  std::error_code ignored;  // Opening the file reports the same cause.
  if (fs::is_other(path, ignored) || fs::is_symlink(path, ignored)) {
    // Renaming would replace a device, pipe or link instead of writing through it.
    if (!write_all(File(std::fopen(path.c_str(), "wb")), bytes)) throw failure();
    return;
  }
  fs::create_directories(path.parent_path(), ignored);
  const fs::path partial = path.string() + ".partial";
  const File file(std::fopen(partial.c_str(), "wb"));
  if (!write_all(file, bytes) || fsync(fileno(file.get())) != 0 ||
      std::rename(partial.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    fs::remove(partial, ignored);
    errno = cause;
    throw failure();
  }
}

}  // namespace evocard
