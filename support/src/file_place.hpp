#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <thread>

#include <sys/stat.h>

#include "evocard/support/descriptor.hpp"
#include "evocard/support/error.hpp"

namespace evocard {

/// Where a write to a path lands, after all links.
class FilePlace {
 public:
  explicit FilePlace(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// A number for the file's name that is the same in every process.
  [[nodiscard]] std::int64_t name_hash() const;
  /// Where the next content is written before it replaces the file. The name is fixed, so what a
  /// killed writer left is removed by the next.
  [[nodiscard]] std::filesystem::path partial() const;
  /// A new, empty partial file with the mode that the file has, or had when it was claimed.
  [[nodiscard]] Descriptor create_partial() const;

 private:
  std::filesystem::path file_;
};

std::optional<struct stat> status_of(const std::filesystem::path& path);

/// What the file was like when it was claimed, since overwriting a run removes it for a while.
std::optional<struct stat> status_when_claimed(const std::filesystem::path& file);

/// With the cause that errno has.
InputError write_failure(const std::filesystem::path& path);

/// Tries a lock for a moment, since a process that was just killed may still hold it.
bool acquire_patiently(const auto& try_lock) {
  for (int tries = 0; tries < 20; ++tries) {
    if (try_lock()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return false;
}

}  // namespace evocard
